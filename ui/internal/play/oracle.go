package play

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/engine/solver"
	"harpan/ui/internal/sound"
)

// patience bounds a search that the player waits on, and can cancel.
var patience = solver.Limits{Time: 20 * time.Second}

// answer goes on playing with a reply on the table.
func (c *Controller) answer(note func() Note) { c.become(&playing{answer: note}) }

// canItBeWon answers with all cards seen. A game that always shows the verdict is counted apart, and so goes on counting.
func (c *Controller) canItBeWon() {
	if c.Game().Facts.Watched {
		c.solve()
	} else {
		c.peek("ask.can_win", c.solve)
	}
}

func (c *Controller) solve() {
	c.resume()
	if c.found().finish != nil {
		c.mention("note.can_win")
		return
	}
	p := c.Game().Position()
	ask(c, "note.searching", func(ctx context.Context) solver.Result { return solver.Solve(ctx, p, patience) }, func(r solver.Result) {
		c.learn(p, findings{checked: true, verdict: r.Verdict})
		switch r.Verdict {
		case solver.Win:
			c.offerWay(func() string { return c.say.Get("note.can_win") }, r.Moves)
		case solver.Unknown:
			c.mention("note.cannot_tell")
		default:
			c.answerLost(c.lostNote)
		}
	})
}

func (c *Controller) lostNote(ok func()) Note {
	if c.Game().MoveCount() == 0 {
		return c.neverWinnableNote(ok)
	}
	return c.note("note.lost", Button{"button.go_back", c.backToWinnable}, Button{"button.ok", ok})
}

// backToWinnable undoes moves until the game can be won again.
func (c *Controller) backToWinnable() {
	start, moves := c.Game().Start(), c.Game().Moves()
	c.become(&playing{putAway: true})
	judge := func(ctx context.Context) solver.Judgement { return solver.Judge(ctx, start, moves, patience, nil) }
	ask(c, "note.searching", judge, func(j solver.Judgement) {
		switch j.Verdict {
		case solver.Win:
			c.goBackTo(j.RescueFrom)
			c.offerWay(func() string { return c.say.Count("note.went_back", len(moves)-j.RescueFrom) }, j.Rescue)
		case solver.Loss:
			c.answerLost(c.neverWinnableNote)
		default:
			c.mention("note.cannot_tell")
		}
	})
}

func (c *Controller) goBackTo(moveCount int) {
	c.session.BackTo(moveCount)
	c.sound(sound.Undo)
	c.resume()
}

func (c *Controller) neverWinnableNote(ok func()) Note {
	return c.note("note.never_winnable", Button{"action.new", c.newDeal}, Button{"button.ok", ok})
}

// answerLost replies with a note whose OK also puts away a standing note that says the same.
func (c *Controller) answerLost(note func(ok func()) Note) {
	c.answer(func() Note { return note(func() { c.become(&playing{putAway: c.checking()}) }) })
}

// offerWay offers to show a winning line from the present position.
func (c *Controller) offerWay(words func() string, way []game.Move) {
	c.learn(c.Game().Position(), findings{checked: true, verdict: solver.Win})
	show := func() { c.peek("ask.show_way", func() { c.follow(way) }) }
	c.answer(func() Note {
		return Note{Words: words(), Buttons: []Button{{"button.show_way", show}, {"button.ok", c.resume}}}
	})
}
