package play

import (
	"context"

	"harpan/game"
	"harpan/ui/internal/review"
)

// The commands of a review.
const (
	PlayOn      Command = "button.play_on"
	CloseReview Command = "button.close"
)

// reviewing is the mode that has a past game on the table, while the one in progress waits.
type reviewing struct {
	*review.Review
	studies []review.Study // those that are yet to finish
	steered bool           // the player has chosen a position, and findings no longer move it
}

// ReviewGame reviews a game from the history.
func (c *Controller) ReviewGame(r game.Record) { c.happen(func() { c.review(r) }) }

// review looks through a game with all cards seen, which is a peek if they are the cards in play.
func (c *Controller) review(r game.Record) {
	open := func() {
		c.store.MarkSeen(r.Deal)
		m := &reviewing{Review: review.New(r)}
		m.studies = m.Studies()
		c.become(m)
		c.closeDialogs()
	}
	if r.Deal.Cards() != c.Game().Deal().Cards() || c.session.Over() {
		open()
		return
	}
	own := r.ID == c.Game().Facts.ID
	c.peek("ask.review", func() {
		if c.session.Counts() {
			c.finishQuietly()
		}
		if own {
			r = c.Game().Record()
		}
		open()
	})
}

// enter runs the searches one after another, and shows each finding as it comes.
func (m *reviewing) enter(c *Controller) {
	if len(m.studies) == 0 {
		return
	}
	study := m.studies[0]
	progress := func(done float64) {
		c.setup.Loop.Post(func() {
			if c.mode == m && m.SetProgress(done) {
				c.draw()
			}
		})
	}
	background(c, &c.work, func(ctx context.Context) func() { return study(ctx, progress) }, func(note func()) {
		note()
		if moment, lost := m.TurningPoint(); lost && !m.steered {
			m.Game.Seek(moment)
		}
		m.studies = m.studies[1:]
		m.enter(c)
	})
}

func (m *reviewing) scene(c *Controller) Scene {
	s := Scene{Game: m.Game, Review: m.Review, back: c.resume, commands: commands{NewDeal: c.newDeal, CloseReview: c.resume}}
	s.commands.offer(PlayOn, !m.Game.Position().Won(), func() { m.playOn(c) })
	s.seek = func(moveCount int) {
		m.steered = true
		m.Game.Seek(min(moveCount, m.Length()))
	}
	if rescue := m.Rescue(); len(rescue) > 0 {
		s.Pointing.Move = rescue[0]
	}
	return s
}

// playOn goes on from the reviewed position, as practice.
func (m *reviewing) playOn(c *Controller) {
	from, rescue := m.Game.Record(), m.Rescue()
	from.Moves = from.Moves[:from.Cursor]
	offerWay := func() {
		if len(rescue) > 0 {
			c.offerWay(func() string { return c.say.Get("note.can_win") }, rescue)
		}
	}
	if from.ID == c.Game().Facts.ID && !c.session.Over() {
		c.goBackTo(from.Cursor)
		offerWay()
		return
	}
	c.leave("button.play_on", func() {
		c.playOnIn(from)
		offerWay()
	})
}
