package store

import (
	"slices"

	"harpan/game"
	"harpan/internal/files/store/internal/history"
	"harpan/internal/files/store/internal/slot"
)

// Try is one try at a puzzle or an exercise.
type Try = history.Try

// AddTries puts tries in the history, unless it has them. It never waits for the disk: what a full one refuses is written later.
func (s *Store) AddTries(tries ...Try) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range tries {
		t.At = t.At.UTC()
		if !slices.Contains(s.tries.ofThisRun, t) {
			s.tries.ofThisRun, s.tries.waiting = append(s.tries.ofThisRun, t), append(s.tries.waiting, t)
		}
	}
	s.historySaver.soon()
}

// Tries returns every try, with those that the disk has not taken yet last. Resets leave them alone.
// If the history cannot be read, it returns those of this run, and the error.
func (s *Store) Tries() (tries []Try, err error) {
	err = s.log.View(func(x *history.Index) error {
		tries = append(x.Tries(), s.unbooked().Tries...)
		return nil
	})
	if err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		return slices.Clone(s.tries.ofThisRun), err
	}
	return tries, nil
}

// ownTries are the tries that this copy has been given.
type ownTries struct{ ofThisRun, waiting []Try }

// updateWaitingTries lets those wait that the history lacks, even if it once had them: it may have been replaced.
func (s *Store) updateWaitingTries(x *history.Index) {
	s.mu.Lock()
	defer s.mu.Unlock()
	waited := len(s.tries.waiting)
	s.tries.waiting = slices.DeleteFunc(slices.Clone(s.tries.ofThisRun), x.HasTry)
	if len(s.tries.waiting) > waited {
		s.historySaver.soon()
	}
}

// DealsInProgress returns the deals of this copy's game, of other windows' games, and of games that wait for a window.
func (s *Store) DealsInProgress() []game.Deal {
	_ = s.gameSaver.now() // so that its own slot names no game that has ended; the player is told if it fails
	deals := slot.DealsIn(s.slot.Folder)
	if r, playing := s.Current(); playing {
		deals = append(deals, r.Deal)
	}
	return deals
}
