// Package looptest has a loop whose time passes only when a test says so.
package looptest

import (
	"slices"
	"sync"
	"time"
)

// Frame is the time between two frames.
const Frame = time.Second / 60

// Manual implements loop.Loop on the test's goroutine. Background work waits
// until time passes, so a test can act while it is still "running".
type Manual struct {
	now     time.Time
	timers  []*timer
	held    []func()
	holding bool
	workers *sync.WaitGroup // nil unless work runs on goroutines

	mu     sync.Mutex
	posted []func()
}

type timer struct {
	due     time.Time
	call    func()
	repeats bool
}

// New returns a loop that stands at a time.
func New(now time.Time) *Manual { return &Manual{now: now} }

// Now implements loop.Loop.
func (m *Manual) Now() time.Time { return m.now }

// Post implements loop.Loop.
func (m *Manual) Post(f func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.posted = append(m.posted, f)
}

// Go implements loop.Loop.
func (m *Manual) Go(work func()) {
	if m.workers != nil {
		m.workers.Go(work)
	} else {
		m.held = append(m.held, work)
	}
}

// UseGoroutines starts all later work at once, each piece on a goroutine of its own, as the real loop does.
// What it posts still runs when time passes. Wait returns when no work is under way.
func (m *Manual) UseGoroutines() (wait func()) {
	m.workers = new(sync.WaitGroup)
	return m.workers.Wait
}

// HoldWork keeps background work from running, as if it were slow.
func (m *Manual) HoldWork(hold bool) { m.holding = hold }

// After implements loop.Loop.
func (m *Manual) After(d time.Duration, f func()) (cancel func()) {
	return m.add(&timer{due: m.now.Add(d), call: f})
}

// Frames implements loop.Loop.
func (m *Manual) Frames(tick func()) (stop func()) {
	return m.add(&timer{due: m.now.Add(Frame), call: tick, repeats: true})
}

func (m *Manual) add(t *timer) (remove func()) {
	m.timers = append(m.timers, t)
	return func() { m.remove(t) }
}

func (m *Manual) remove(t *timer) {
	m.timers = slices.DeleteFunc(m.timers, func(other *timer) bool { return other == t })
}

// Animating reports whether anything has asked for frames.
func (m *Manual) Animating() bool {
	return slices.ContainsFunc(m.timers, func(t *timer) bool { return t.repeats })
}

// Advance lets time pass, and runs all that falls due.
func (m *Manual) Advance(d time.Duration) {
	end := m.now.Add(d)
	for m.drain(); len(m.timers) > 0; m.drain() {
		next := slices.MinFunc(m.timers, func(a, b *timer) int { return a.due.Compare(b.due) })
		if next.due.After(end) {
			break
		}
		m.now, next.due = next.due, next.due.Add(Frame)
		if !next.repeats {
			m.remove(next)
		}
		next.call()
	}
	m.now = end
}

func (m *Manual) drain() {
	for {
		m.mu.Lock()
		posted := m.posted
		m.posted = nil
		m.mu.Unlock()
		if !m.holding {
			posted, m.held = append(posted, m.held...), nil
		}
		if len(posted) == 0 {
			return
		}
		for _, f := range posted {
			f()
		}
	}
}

// Idle reports whether nothing at all is due, however long one waits.
func (m *Manual) Idle() bool { return len(m.timers) == 0 }

// Held returns how many pieces of background work are waiting.
func (m *Manual) Held() int { return len(m.held) }

// FinishWork runs one of them ahead of the others.
func (m *Manual) FinishWork(i int) {
	work := m.held[i]
	m.held = slices.Delete(m.held, i, i+1)
	work()
	m.drain()
}
