package store

import (
	"slices"

	"harpan/game"
	"harpan/internal/files/facts"
)

// A win stays in the slot with this mark until it is told, whether or not it is booked.
var untoldMark = facts.Flag("untold")

// UntoldWin returns the last game that was won, in this run or before a kill, unless WinTold has been called since.
func (s *Store) UntoldWin() (game.Record, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.untold == nil {
		return game.Record{}, false
	}
	return *copyOf(*s.untold), true
}

// WinTold notes that the player has seen the result of the last win.
func (s *Store) WinTold() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.untold != nil {
		s.untold = nil
		s.saveSlotSoon()
	}
}

// withUntold returns the finished games that the slot must hold.
func (s *Store) withUntold(waiting []game.Record) []game.Record {
	if s.untold == nil {
		return waiting
	}
	marked := *s.untold
	untoldMark.Set(&marked.Facts, true)
	if i := slices.IndexFunc(waiting, func(r game.Record) bool { return r.ID == marked.ID }); i >= 0 {
		waiting[i] = marked
		return waiting
	}
	return append(waiting, marked)
}

// noteIfUntold takes a finished game from a slot, and returns it without the mark.
func (s *Store) noteIfUntold(r game.Record) game.Record {
	if untoldMark.Of(r.Facts) {
		untoldMark.Clear(&r.Facts)
		if s.user == theWindow {
			s.untold = copyOf(r)
		}
	}
	return r
}
