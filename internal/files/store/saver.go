package store

import (
	"sync"
	"time"
)

// saver writes one file in the background. Each file has its own, so that a
// long history never holds up the saving of a move.
type saver struct {
	folder  string
	write   func() error
	notices *notices

	mu     sync.Mutex // held while writing
	wanted chan struct{}
}

func newSaver(folder string, n *notices, write func() error) *saver {
	return &saver{folder: folder, write: write, notices: n, wanted: make(chan struct{}, 1)}
}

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
	s.notices.saved(s, err)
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
		if s.now() != nil {
			retry = time.After(pause)
		}
	}
}
