package play

import (
	"errors"

	"harpan/game"
	"harpan/internal/engine/shortcuts"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/sound"
)

// allowed reports whether the rules allow a move, and says why not if they do not.
func (c *Controller) allowed(p game.Position, m game.Move) bool {
	var refusal game.Refusal
	if !errors.As(p.Check(m), &refusal) {
		return true
	}
	c.refuse(m, func() string { return c.say.Refusal(refusal) })
	return false
}

func (c *Controller) refuse(m game.Move, why func() string) {
	c.sound(sound.Refuse)
	c.tell(func() Note { return Note{Words: why(), About: layout.Pointing{Refused: m}} })
}

// soundOf plays the sound of a legal move.
func (c *Controller) soundOf(p game.Position, m game.Move) {
	effect := sound.Place
	switch {
	case m.From == game.Stock && p.Len(game.Stock) == 0:
		effect = sound.TurnOver
	case m.From == game.Stock:
		effect = sound.Draw
	case m.To == game.OwnFoundation:
		effect = sound.Foundation
	}
	c.sound(effect)
	if next, _ := p.Apply(m); m.From.IsColumn() && next.FaceDown(m.From) < p.FaceDown(m.From) {
		c.sound(sound.Flip)
	}
}

// try plays the player's move in the game in progress, with the safe moves that it frees.
func (c *Controller) try(m game.Move) {
	p := c.Game().Position()
	if !c.allowed(p, m) {
		return
	}
	moves := []game.Move{m}
	if next, _ := p.Apply(m); c.prefs.AutoSafe && !m.From.IsFoundation() {
		moves = append(moves, shortcuts.SafeMoves(next)...)
	}
	c.play(moves, &playing{showing: c.found()})
}

// play makes legal moves that are undone together, and goes on in a mode unless they win.
func (c *Controller) play(moves []game.Move, next mode) {
	c.soundOf(c.Game().Position(), moves[0])
	_ = c.session.Play(moves[0], moves[1:]...) // they are legal
	c.goOn(next)
}

func (c *Controller) goOn(next mode) {
	if c.session.Over() {
		c.appraise(c.Game())
		c.celebrate(func() { c.become(&won{result: &Result{Game: c.Game()}}) })
	} else {
		c.become(next)
	}
}

func (c *Controller) retract() bool {
	if !c.session.Retract() {
		return false
	}
	c.resume()
	return true
}

func (c *Controller) undo() {
	c.session.Undo()
	c.sound(sound.Undo)
	c.resume()
}

func (c *Controller) redo() {
	c.session.Redo()
	c.sound(sound.Place)
	c.goOn(&playing{})
}

// allUp finishes the game if that is on offer, and otherwise sends up all that can go.
func (c *Controller) allUp() {
	moves := c.found().finish
	if moves == nil {
		moves = shortcuts.AllUp(c.Game().Position())
	}
	if moves == nil {
		c.mention("note.nothing_up")
		return
	}
	c.play(moves, &playing{})
}

// waysOn returns the commands that lead on from the game in progress.
func (c *Controller) waysOn() commands {
	all := commands{NewDeal: c.newDeal}
	all.offer(Restart, c.session.Begun(), c.restart)
	all.offer(Review, c.session.Begun(), func() { c.review(c.Game().Record()) })
	return all
}

// table returns the scene of the game in progress as the player plays it, with each move going to try.
func (c *Controller) table(try func(game.Move)) Scene {
	all := c.waysOn()
	all[Draw], all[AllUp] = func() { try(game.StockClick()) }, c.allUp
	all[CanWin], all[Watch] = c.canItBeWon, c.watch
	all.offer(Undo, c.session.CanUndo(), c.undo)
	all.offer(Redo, c.session.CanRedo(), c.redo)
	return Scene{clockRuns: true, commands: all, try: try, retract: c.retract}
}
