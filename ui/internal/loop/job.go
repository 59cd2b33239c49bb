package loop

import (
	"context"
	"time"
)

// Job is a slot for one piece of waiting or background work at a time.
// Starting another cancels the last without waiting, and drops its result.
type Job struct{ cancel func() }

// Busy reports whether the job has yet to finish.
func (j *Job) Busy() bool { return j.cancel != nil }

// Cancel gives the job up.
func (j *Job) Cancel() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// After makes the job a call of f after a delay.
func (j *Job) After(l Loop, d time.Duration, f func()) {
	j.Cancel()
	j.cancel = l.After(d, func() {
		j.cancel = nil
		f()
	})
}

// Run makes the job work in the background, and then done on the main thread.
func Run[T any](l Loop, j *Job, work func(context.Context) T, done func(T)) {
	j.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	l.Go(func() {
		result := work(ctx)
		l.Post(func() {
			if ctx.Err() == nil {
				j.Cancel()
				done(result)
			}
		})
	})
}
