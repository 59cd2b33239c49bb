package play

import (
	"context"
	"time"

	"harpan/ui/internal/loop"
	"harpan/ui/internal/text"
)

// request is work that the player has asked for and waits on. It belongs to the mode.
type request struct {
	job, ticker loop.Job
	doing       text.ID
	waited      time.Duration // 0 until it is worth a word
}

func (r *request) cancel() {
	r.job.Cancel()
	r.ticker.Cancel()
	r.waited = 0
}

// ask makes the request. If it takes more than half a second, [Controller.progress] has words for it.
func ask[T any](c *Controller, doing text.ID, work func(context.Context) T, done func(T)) {
	r := &c.request
	r.cancel()
	r.doing = doing
	began := c.setup.Loop.Now()
	var tick func()
	tick = func() {
		r.waited = c.setup.Loop.Now().Sub(began)
		c.after(&r.ticker, time.Second, tick)
	}
	c.after(&r.ticker, time.Second/2, tick)
	background(c, &r.job, work, func(result T) {
		r.cancel()
		done(result)
	})
}

// progress counts the seconds of a slow request, and lets the player cancel it.
func (c *Controller) progress(cancel func()) Note {
	r := &c.request
	if r.waited == 0 {
		return Note{}
	}
	return Note{Words: c.say.Get(r.doing) + " " + text.Clock(r.waited), Buttons: []Button{{"button.cancel", cancel}}}
}
