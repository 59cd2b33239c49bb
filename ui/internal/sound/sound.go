// Package sound plays Harpan's sound effects, which it synthesises itself.
//
// The build tag nosound leaves the audio driver out, as does building without
// cgo for a system whose driver needs it. The player is then silent.
package sound

import (
	"sync"
	"time"
)

// Effect names a sound.
type Effect int

// The sounds of the game.
const (
	Deal       Effect = iota // the whole deal, about a second long
	Draw                     // cards come off the stock
	TurnOver                 // the waste becomes the stock
	Place                    // a card lands in a column
	Flip                     // a card turns face up
	Foundation               // a card goes up
	Refuse                   // a move is not allowed
	Undo                     // a move is taken back
	Win                      // the game is won
	effectCount
)

const (
	// stale is how late a sound may start. Later, it would seem to belong to another move.
	stale = 400 * time.Millisecond
	// crowded is the least time between two starts of one effect; closer, they only add up louder.
	crowded = 45 * time.Millisecond
	// linger is how long the device stays awake after the last sound has ended.
	linger = 2 * time.Second
	// backlog is how many sounds may wait for the device.
	backlog = 8
)

// A device is an open audio output.
type device interface {
	play(w wave)
	// hush stops all that is playing.
	hush()
	suspend() error
	resume() error
}

type request struct {
	effect Effect
	at     time.Time
}

// A Player plays effects. It is safe for concurrent use. A process can open the
// audio device only once, so it should have one Player.
type Player struct {
	open     func() (device, error)
	requests chan request
	hushes   chan struct{}

	mu                     sync.Mutex
	muted, serving, broken bool

	// These belong to whichever goroutine is serving.
	out   device
	waves [effectCount]wave
	began [effectCount]time.Time
}

// New returns a player. It touches no device until there is something to play.
func New() *Player { return newPlayer(openDevice) }

func newPlayer(open func() (device, error)) *Player {
	return &Player{open: open, requests: make(chan request, backlog), hushes: make(chan struct{}, 1)}
}

// Play starts an effect and returns at once. It does nothing if the player is
// muted or there is no audio device.
func (p *Player) Play(e Effect) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.muted || p.broken || e < 0 || e >= effectCount {
		return
	}
	select {
	case p.requests <- request{e, time.Now()}:
	default:
	}
	if !p.serving {
		p.serving = true
		go p.serve()
	}
}

// SetMuted turns sound off, cutting short what is playing, or on again.
func (p *Player) SetMuted(muted bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.muted = muted
	if muted && p.serving {
		select {
		case p.hushes <- struct{}{}:
		default:
		}
	}
}

func (p *Player) isMuted() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.muted
}

// serve runs only while there is sound, so a player at rest has no goroutine and no timer.
func (p *Player) serve() {
	for again := true; again; {
		err := p.wake()
		if err == nil {
			p.playUntilQuiet()
			err = p.out.suspend()
		}
		p.mu.Lock()
		// A device that once worked is tried again. On macOS and iOS that is in vain: oto keeps
		// its first error, and cannot be opened twice, so there the sound is gone until the next start.
		p.broken = p.out == nil
		again = err == nil && len(p.requests) > 0
		for !again && len(p.requests) > 0 {
			<-p.requests
		}
		p.serving = again
		p.mu.Unlock()
	}
}

func (p *Player) wake() (err error) {
	if p.out != nil {
		return p.out.resume()
	}
	p.out, err = p.open()
	return err
}

func (p *Player) playUntilQuiet() {
	busyUntil := time.Now()
	for {
		select {
		case r := <-p.requests:
			if ends := time.Now().Add(p.start(r)); ends.After(busyUntil) {
				busyUntil = ends
			}
		case <-p.hushes:
			if p.isMuted() {
				p.out.hush()
			}
		case <-time.After(time.Until(busyUntil) + linger):
			return
		}
	}
}

// start plays what was asked for, if it is still wanted, and says how long it lasts.
func (p *Player) start(r request) time.Duration {
	if p.isMuted() || time.Since(r.at) > stale || r.at.Sub(p.began[r.effect]) < crowded {
		return 0
	}
	p.began[r.effect] = r.at
	w := p.waves[r.effect]
	if w == nil {
		w = synthesise(r.effect)
		p.waves[r.effect] = w
	}
	p.out.play(w)
	return w.duration()
}
