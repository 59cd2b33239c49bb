package store

import (
	"slices"

	"harpan/game"
)

// Backlog is what waits because saving fails. It is the zero value while all is well.
type Backlog struct {
	// Games are the finished games that the history has not taken.
	Games int
	// Why is the CannotSave notice that holds now.
	Why Notice
}

// Backlog never waits for the disk.
func (s *Store) Backlog() Backlog {
	slotErr, historyErr := s.gameSaver.failure(), s.historySaver.failure()
	if slotErr == nil && historyErr == nil {
		return Backlog{}
	}
	unsaved := s.Unsaved()
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case historyErr != nil && len(s.waiting)+unsaved.Tries > 0:
		return Backlog{len(s.waiting), *historyErr}
	case slotErr != nil && unsaved.Moves:
		return Backlog{Why: *slotErr}
	default:
		return Backlog{}
	}
}

// WatchBacklog has changed called, from any goroutine, after each write that leaves another backlog.
func (s *Store) WatchBacklog(changed func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.backlogChanged = changed
}

func (s *Store) tellOfBacklog() {
	backlog := s.Backlog()
	s.mu.Lock()
	changed, differs := s.backlogChanged, backlog != s.toldBacklog
	s.toldBacklog = backlog
	s.mu.Unlock()
	if differs && changed != nil {
		changed()
	}
}

// Unsaved is what no file holds, and so what quitting would lose.
type Unsaved struct {
	// Games are finished games, and Tries are tries at puzzles and exercises.
	Games, Tries int
	// Moves is true if the game in progress has moves that are not saved.
	Moves bool
}

// Unsaved never waits for the disk, and so includes what is just being written.
func (s *Store) Unsaved() Unsaved {
	s.mu.Lock()
	defer s.mu.Unlock()
	inSlot := map[game.ID]bool{}
	for _, r := range s.inSlot.Finished {
		inSlot[storedID(r.ID)] = true
	}
	u := Unsaved{Tries: len(s.tries.waiting)}
	for _, f := range s.waiting {
		if !inSlot[f.record.ID] {
			u.Games++
		}
	}
	if now, saved := s.current, s.inSlot.Current; now != nil && !now.Started.IsZero() {
		u.Moves = saved == nil || saved.ID != now.ID || saved.Cursor != now.Cursor || !slices.Equal(saved.Moves, now.Moves)
	}
	return u
}

// Flush saves what it can, and returns what is still unsaved.
func (s *Store) Flush() Unsaved {
	s.log.CatchUp()
	_ = s.gameSaver.now() // what fails shows in the result
	if s.Unsaved() != (Unsaved{}) {
		_ = s.historySaver.now()
	}
	return s.Unsaved()
}
