package ui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// mainLoop is the loop of the running app. It holds posts back before Start and
// after Stop, when fyne.Do would run them on the poster's own goroutine.
type mainLoop struct {
	mu      sync.Mutex
	running bool
	held    []func()
}

// Start lets posts through, and runs those held back. It is called on the main thread.
func (l *mainLoop) Start() {
	l.mu.Lock()
	held := l.held
	l.running, l.held = true, nil
	l.mu.Unlock()
	for _, f := range held {
		f()
	}
}

// Stop holds all later posts back.
func (l *mainLoop) Stop() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.running = false
}

// Post implements loop.Loop.
func (l *mainLoop) Post(f func()) {
	l.mu.Lock()
	running := l.running
	if !running {
		l.held = append(l.held, f)
	}
	l.mu.Unlock()
	if running {
		fyne.Do(f)
	}
}

// Now implements loop.Loop.
func (*mainLoop) Now() time.Time { return time.Now() }

// Go implements loop.Loop.
func (*mainLoop) Go(work func()) { go work() }

// After implements loop.Loop.
func (l *mainLoop) After(d time.Duration, f func()) (cancel func()) {
	cancelled := false // main thread only: the timer may already have posted
	timer := time.AfterFunc(d, func() {
		l.Post(func() {
			if !cancelled {
				f()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}

// Frames implements loop.Loop.
func (*mainLoop) Frames(tick func()) (stop func()) {
	animation := fyne.NewAnimation(time.Hour, func(float32) { tick() })
	animation.RepeatCount = fyne.AnimationRepeatForever
	animation.Start()
	return animation.Stop
}
