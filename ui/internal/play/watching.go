package play

import (
	"time"

	"harpan/game"
	"harpan/internal/engine/adviser"
)

// watching is the mode in which the adviser plays, until the player stops it. It lasts for one move.
type watching struct{ hint adviser.Hint }

func (c *Controller) watch() {
	c.peek("ask.watch", func() {
		if c.found().finish != nil {
			c.allUp()
			return
		}
		c.session.MarkHelped()
		c.become(&watching{})
	})
}

func (m *watching) enter(c *Controller) {
	const afterMove, beforeMove, beforeDraw = 300 * time.Millisecond, 1100 * time.Millisecond, 450 * time.Millisecond
	m.hint = adviser.Hint{}
	c.after(&c.delay, afterMove, func() {
		background(c, &c.work, advise(c.Game()), func(hint adviser.Hint) {
			m.hint = hint
			if !hint.Found {
				c.become(&playing{hint: &hint})
				return
			}
			wait := beforeMove
			if hint.Move.From == game.Stock {
				wait = beforeDraw
			}
			c.after(&c.delay, wait, func() { c.play([]game.Move{hint.Move}, &watching{}) })
		})
	})
}

func (m *watching) scene(c *Controller) Scene {
	s := Scene{Prompt: c.note("note.watching"), clockRuns: true, interrupt: c.resume}
	if m.hint.Found {
		s.Remark = c.reason(m.hint)
		s.Pointing = s.Remark.About
	}
	return s
}
