// Package loop is the window's one way to time, frames and other goroutines,
// so that tests can put a loop of their own in its place.
package loop

import "time"

// Loop runs every callback on the main thread.
type Loop interface {
	Now() time.Time
	// Post may be called from any goroutine.
	Post(func())
	// After calls f later, unless it is cancelled first.
	After(d time.Duration, f func()) (cancel func())
	// Frames calls tick before every frame until it is stopped.
	Frames(tick func()) (stop func())
	// Go runs work off the main thread.
	Go(work func())
}
