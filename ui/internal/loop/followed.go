package loop

import "time"

// FollowedBy returns a loop that calls after at the end of every post and every timer.
func FollowedBy(l Loop, after func()) Loop { return followed{l, after} }

type followed struct {
	Loop
	after func()
}

func (l followed) Post(f func()) { l.Loop.Post(l.follow(f)) }

func (l followed) After(d time.Duration, f func()) (cancel func()) {
	return l.Loop.After(d, l.follow(f))
}

func (l followed) follow(f func()) func() {
	return func() {
		f()
		l.after()
	}
}
