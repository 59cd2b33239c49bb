package play

import (
	"context"
	"time"

	"harpan/ui/internal/loop"
	"harpan/ui/internal/text"
)

// Jobs are the timer, the background work and the request of the mode in force: at most one of each.
// They are cancelled when the mode is left, and the scene is drawn when one ends.
type Jobs struct {
	loop        loop.Loop
	timer, work loop.Job
	request     request
}

// request is work that the player has asked for and waits on.
type request struct {
	job, ticker loop.Job
	doing       text.ID
	waited      time.Duration // 0 until it is worth a word
}

func (j *Jobs) cancel() {
	j.timer.Cancel()
	j.work.Cancel()
	j.CancelRequest()
}

// After calls f after a delay.
func (j *Jobs) After(d time.Duration, f func()) { j.timer.After(j.loop, d, f) }

// Work calls work off the main thread, and then done on it.
func Work[T any](j *Jobs, work func(context.Context) T, done func(T)) {
	loop.Run(j.loop, &j.work, work, done)
}

// Working reports whether [Work] is under way.
func (j *Jobs) Working() bool { return j.work.Busy() }

// Report lets work show how far it has come. It calls f on the main thread, unless the work has been cancelled.
func (j *Jobs) Report(work context.Context, f func()) {
	j.loop.Post(func() {
		if work.Err() == nil {
			f()
		}
	})
}

// Request is [Work] that the player waits on. If it takes more than half a second, [Jobs.Progress] has words for it.
func Request[T any](j *Jobs, doing text.ID, work func(context.Context) T, done func(T)) {
	loop.Run(j.loop, j.beginRequest(doing), work, func(result T) {
		j.CancelRequest()
		done(result)
	})
}

func (j *Jobs) beginRequest(doing text.ID) *loop.Job {
	j.CancelRequest()
	r, began := &j.request, j.loop.Now()
	r.doing = doing
	var tick func()
	tick = func() {
		r.waited = j.loop.Now().Sub(began)
		r.ticker.After(j.loop, time.Second, tick)
	}
	r.ticker.After(j.loop, time.Second/2, tick)
	return &r.job
}

// Requesting reports whether a request is under way.
func (j *Jobs) Requesting() bool { return j.request.job.Busy() }

// Slow reports whether the request has taken long enough to be worth a word.
func (j *Jobs) Slow() bool { return j.request.waited > 0 }

// CancelRequest gives the request up.
func (j *Jobs) CancelRequest() {
	j.request.job.Cancel()
	j.request.ticker.Cancel()
	j.request.waited = 0
}

// Progress counts the seconds of a slow request, and lets the player cancel it.
func (j *Jobs) Progress(say *text.Catalog, cancel func()) Note {
	if !j.Slow() {
		return Note{}
	}
	words := say.Get(j.request.doing) + " " + text.Clock(j.request.waited)
	return Note{Words: words, Buttons: []Button{{Label: "button.cancel", Do: cancel}}}
}
