package window

import (
	"errors"

	"harpan/game"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/session"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/table"
)

// board is the window as the hand sees it.
type board struct{ *Window }

func (b board) Arrangement() *layout.Arrangement { return b.table.Arrangement() }
func (b board) GripChanged()                     { b.table.SetGrip(b.hand.Grip()) }
func (b board) Try(m game.Move)                  { b.try(m) }

func (b board) Retract() bool {
	if !b.session.Retract() {
		return false
	}
	b.changed(table.Glide)
	return true
}

func (b board) BestPlace(s layout.Spot) (game.Move, bool) {
	m, found := session.BestPlace(b.game().Position(), s.Pile, s.Count)
	return m, found && b.prefs.OneTap
}

// try plays the player's move, with the safe moves that it frees, or says why it cannot be played.
func (w *Window) try(m game.Move) {
	next, err := w.game().Position().Apply(m)
	var refusal game.Refusal
	switch {
	case errors.As(err, &refusal):
		w.setup.Sound.Play(sound.Refuse)
		w.notes.answer.flash(w.say.Refusal(refusal))
	case len(w.help.way) > 0 && m == w.help.way[0]:
		w.followWay()
	case w.prefs.AutoSafe && !m.From.IsFoundation():
		w.play(append([]game.Move{m}, session.SafeMoves(next)...))
	default:
		w.play([]game.Move{m})
	}
}

// play makes moves that are undone together.
func (w *Window) play(moves []game.Move) {
	if len(moves) == 0 {
		return
	}
	before := w.game().Position()
	if w.session.Play(moves[0], moves[1:]...) == nil {
		w.sound(before, moves[0])
	}
	w.changed(table.Glide)
}

func (w *Window) sound(before game.Position, m game.Move) {
	effect := sound.Place
	switch {
	case m.From == game.Stock && before.Len(game.Stock) == 0:
		effect = sound.TurnOver
	case m.From == game.Stock:
		effect = sound.Draw
	case m.To == game.OwnFoundation:
		effect = sound.Foundation
	}
	w.setup.Sound.Play(effect)
	if m.From.IsColumn() && w.game().Position().FaceDown(m.From) < before.FaceDown(m.From) {
		w.setup.Sound.Play(sound.Flip)
	}
}

func (w *Window) undo() {
	w.session.Undo()
	w.tookBack()
}

func (w *Window) goBackTo(moveCount int) {
	w.session.BackTo(moveCount)
	w.tookBack()
}

func (w *Window) tookBack() {
	w.setup.Sound.Play(sound.Undo)
	w.dropOffer()
	w.changed(table.Glide)
}

func (w *Window) redo() {
	w.session.Redo()
	w.setup.Sound.Play(sound.Place)
	w.changed(table.Glide)
}

// allUp finishes the game if that is on offer, and otherwise sends up all that can go.
func (w *Window) allUp() {
	moves := w.analysis.finish
	if moves == nil {
		moves = session.AllUp(w.game().Position())
	}
	if moves == nil {
		w.notes.answer.flash(w.say.Get("note.nothing_up"))
	}
	w.play(moves)
}

// changed shows the game after anything has happened to it.
func (w *Window) changed(how table.Motion) {
	w.forgetAdvice()
	w.showOnTable(w.game().Position(), how)
	w.analyse()
	w.refresh()
	if w.session.Over() {
		w.stopWatching()
		w.setup.Sound.Play(sound.Win)
		w.table.Celebrate(w.showResult)
	}
}

func (w *Window) showOnTable(p game.Position, how table.Motion) {
	w.table.Show(p, how)
	w.hand.LetGo()
	if w.playable() {
		w.table.SetGrip(w.hand.Grip())
	}
	w.notes.place()
}

func (w *Window) showResult() {
	if !w.session.Over() || w.review != nil {
		return
	}
	won := w.game().Record()
	w.pages.Result(w.game(), func() { w.openReview(won) }, w.newDeal)
}
