package store

import (
	"slices"
	"strings"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/history"
)

// Kronor is an amount of play money.
type Kronor int64

// finished is a game on its way to the history.
type finished struct {
	record  game.Record
	summary *history.Game
	// again is true if it was booked before, in a history that has been replaced.
	again bool
}

// Current returns the game to go on with, if there is one. It is never one that has been counted.
func (s *Store) Current() (game.Record, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.current == nil {
		return game.Record{}, false
	}
	return *copyOf(*s.current), true
}

// Save makes r the game in progress, unless it has been finished. If another
// game was under way, that one is finished as it stood, so that none goes uncounted.
func (s *Store) Save(r game.Record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.begin(r)
}

// Finish counts ended, exactly once, and makes next the game in progress. A kill
// leaves both done or neither. A game without a first move is not counted or
// kept, and a practice game is kept but not counted.
func (s *Store) Finish(ended, next game.Record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endOwn(ended)
	s.begin(next)
}

// Bank returns the sum of the Vegas results since the bank was reset, without the game in progress.
func (s *Store) Bank() Kronor {
	s.mu.Lock()
	defer s.mu.Unlock()
	bank := s.bookedBank
	for _, f := range s.waiting {
		kronor, _ := f.summary.Kronor()
		bank += Kronor(kronor)
	}
	return bank
}

func copyOf(r game.Record) *game.Record {
	r.Moves, r.Linked = slices.Clone(r.Moves), slices.Clone(r.Linked)
	return &r
}

// storable returns a record with the rules that it is played by, and an origin that a file can hold.
func storable(r game.Record) game.Record {
	r.Rules = game.NewPosition(r.Deal, r.Rules).Rules()
	if r.Origin > game.DailyDeal {
		r.Origin = game.ChosenDeal
	}
	return r
}

// storedID returns an id as files give it back.
func storedID(id game.ID) game.ID { return game.ID(strings.ToUpper(string(id))) }

func (s *Store) begin(r game.Record) {
	if r.Deal == (game.Deal{}) || s.ended[storedID(r.ID)] {
		return
	}
	if s.current != nil && storedID(s.current.ID) != storedID(r.ID) {
		s.endOwn(*s.current)
	}
	s.noteIfSeenBefore(r)
	s.current = copyOf(storable(r))
	s.saveSlotSoon()
}

// endOwn ends a game that was played in this run.
func (s *Store) endOwn(r game.Record) {
	before := len(s.waiting)
	s.end(r)
	for _, f := range s.waiting[before:] {
		if f.summary.Won() && s.user == theWindow {
			s.untold = copyOf(f.record)
		}
	}
}

func (s *Store) end(r game.Record) {
	if s.current != nil && storedID(s.current.ID) == storedID(r.ID) {
		s.current = nil
		s.saveSlotSoon()
	}
	if r.Started.IsZero() || s.ended[storedID(r.ID)] {
		return
	}
	g, _ := game.Resume(storable(r)) // a game counts up to its first illegal move
	if g == nil {
		return
	}
	r = g.Record()
	if r.Ended.IsZero() {
		r.Ended = time.Now()
	}
	summary, err := history.Summarize(r)
	if err != nil { // its id or its day is none that a file can hold
		s.ended[storedID(r.ID)] = r.ID != ""
		r.ID, r.Day = game.NewID(), ""
		if summary, err = history.Summarize(r); err != nil {
			return
		}
	}
	r.ID = summary.ID
	s.ended[r.ID], s.waiting = true, append(s.waiting, finished{record: r, summary: summary})
	s.saveSlotSoon()
	s.historySaver.soon()
}

func (s *Store) saveSlotSoon() {
	s.slotIsBehind = true
	s.gameSaver.soon()
}
