package store

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// saver writes one file in the background. Each file has its own, so that a
// long history never holds up the saving of a move.
type saver struct {
	file    string
	write   func() error
	written func(error)

	mu     sync.Mutex // held while writing
	wanted chan struct{}
	failed atomic.Pointer[Notice]
}

func (s *Store) newSaver(file string, write func() error) *saver {
	sv := &saver{file: file, write: write, wanted: make(chan struct{}, 1)}
	sv.written = func(err error) {
		s.notices.saved(sv, err)
		s.tellOfBacklog()
	}
	return sv
}

// failure returns why the last write failed, or nil. It never waits for a write.
func (s *saver) failure() *Notice { return s.failed.Load() }

// soon asks for a write. All that is asked for during one write is served by the next.
func (s *saver) soon() {
	select {
	case s.wanted <- struct{}{}:
	default:
	}
}

// now writes, and waits for it.
func (s *saver) now() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.write()
	s.written(err)
	return err
}

// run serves requests until stop is closed, and tries again after a failure.
func (s *saver) run(stop <-chan struct{}, pause time.Duration) {
	var retry <-chan time.Time
	for {
		select {
		case <-stop:
			return
		case <-s.wanted:
		case <-retry:
		}
		retry = nil
		if err := s.now(); err != nil && !errors.Is(err, ErrNewerVersion) {
			retry = time.After(pause)
		}
	}
}
