package play

import (
	"context"

	"harpan/ui/internal/text"
)

// waiting is the mode in which the table takes no moves, since its game is about to be left.
// Whatever else the player chooses meanwhile calls that off.
type waiting struct {
	start  func()
	before mode
}

// await works in the background and then calls done, from the mode that is in force now.
func await[T any](c *Controller, doing text.ID, work func(context.Context) T, done func(T)) {
	w := &waiting{before: c.settled()}
	w.start = func() {
		ask(c, doing, work, func(result T) {
			c.become(w.before)
			done(result)
		})
	}
	c.become(w)
}

// lookUp is await for work that is always short. Before the first frame it simply waits, so that the frame shows the outcome.
func lookUp[T any](c *Controller, work func(context.Context) T, done func(T)) {
	if c.view == nil {
		done(work(context.Background()))
	} else {
		await(c, "note.opening", work, done)
	}
}

// interlude is a mode that only stands between another and the next.
type interlude interface{ interrupted() mode }

// settled returns the mode to come back to if an interlude leads nowhere.
func (c *Controller) settled() mode {
	if between, is := c.mode.(interlude); is {
		return between.interrupted()
	}
	return c.mode
}

// still returns a mode's scene with nothing to do in it, to be seen during an interlude.
func (c *Controller) still(m mode) Scene {
	s := m.scene(c)
	return Scene{Game: s.Game, Review: s.Review, Verdict: s.Verdict}
}

func (w *waiting) interrupted() mode { return w.before }

func (w *waiting) enter(*Controller) { w.start() }

func (w *waiting) scene(c *Controller) Scene {
	s := c.still(w.before)
	s.back = func() { c.become(w.before) }
	s.Prompt, s.commands = c.progress(s.back), c.waysOn()
	if s.Game != nil {
		delete(s.commands, Restart)
		delete(s.commands, Review)
	}
	return s
}
