package sound

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// A recorder is a device that notes what is done to it.
type recorder struct {
	openTakes          time.Duration
	openErr, resumeErr error

	mu    sync.Mutex
	calls []string
}

func (r *recorder) note(call string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls = append(r.calls, call)
}

func (r *recorder) play(wave)      { r.note("play") }
func (r *recorder) hush()          { r.note("hush") }
func (r *recorder) suspend() error { r.note("suspend"); return nil }
func (r *recorder) resume() error  { r.note("resume"); return r.resumeErr }

func (r *recorder) open() (device, error) {
	r.note("open")
	time.Sleep(r.openTakes)
	if r.openErr != nil {
		return nil, r.openErr
	}
	return r, nil
}

// The clock is synctest's, which also fails a case that leaves a goroutine behind.
func TestWhatThePlayerDoesToTheDevice(t *testing.T) {
	const rest = time.Minute
	twice := func(pause time.Duration) func(*Player) {
		return func(p *Player) {
			p.Play(Place)
			time.Sleep(pause)
			p.Play(Place)
		}
	}
	for name, c := range map[string]struct {
		device *recorder
		use    func(p *Player)
		want   string
	}{
		"unused":             {&recorder{}, func(p *Player) { p.SetMuted(false) }, ""},
		"no such effect":     {&recorder{}, func(p *Player) { p.Play(-1); p.Play(effectCount) }, ""},
		"muted":              {&recorder{}, func(p *Player) { p.SetMuted(true); p.Play(Win) }, ""},
		"a run of moves":     {&recorder{}, twice(time.Second), "open play play suspend"},
		"a pause":            {&recorder{}, twice(rest), "open play suspend resume play suspend"},
		"the same at once":   {&recorder{}, twice(0), "open play suspend"},
		"two at once":        {&recorder{}, func(p *Player) { p.Play(Place); p.Play(Flip) }, "open play play suspend"},
		"no device":          {&recorder{openErr: errors.New("none")}, twice(rest), "open"},
		"device taken away":  {&recorder{resumeErr: errors.New("busy")}, twice(rest), "open play suspend resume"},
		"too late to matter": {&recorder{openTakes: time.Second}, twice(0), "open suspend"},
		"a long sound ends before the rest": {&recorder{}, func(p *Player) {
			p.Play(Win)
			time.Sleep(linger + time.Second)
			p.Play(Place)
		}, "open play play suspend"},
		"muted while sounding": {&recorder{}, func(p *Player) {
			p.Play(Win)
			time.Sleep(time.Second)
			p.SetMuted(true)
			p.Play(Place)
			time.Sleep(time.Second)
			p.SetMuted(false)
			p.Play(Place)
		}, "open play hush play suspend"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c.use(newPlayer(c.device.open))
				time.Sleep(rest)
				synctest.Wait()
				if got := strings.Join(c.device.calls, " "); got != c.want {
					t.Errorf("got %q, want %q", got, c.want)
				}
			})
		})
	}
}

func TestPlayDoesNotWaitForASlowDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, start := newPlayer((&recorder{openTakes: time.Hour}).open), time.Now()
		for range 10 * backlog {
			p.Play(Draw)
			synctest.Wait()
		}
		if waited := time.Since(start); waited != 0 {
			t.Errorf("Play took %v", waited)
		}
		time.Sleep(2 * time.Hour)
	})
}
