package store

import (
	"errors"
	"slices"
	"strings"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/disk"
	"harpan/internal/files/store/internal/history"
	"harpan/internal/files/store/internal/slot"
)

// Kronor is an amount of play money.
type Kronor int64

// finished is a game on its way to the history.
type finished struct {
	record  game.Record
	summary *history.Game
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
	bank := s.booked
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

// filed returns an id as files give it back.
func filed(id game.ID) game.ID { return game.ID(strings.ToUpper(string(id))) }

func (s *Store) begin(r game.Record) {
	if r.Deal == (game.Deal{}) || s.ended[filed(r.ID)] {
		return
	}
	if s.current != nil && filed(s.current.ID) != filed(r.ID) {
		s.endOwn(*s.current)
	}
	s.current = copyOf(storable(r))
	s.changed()
}

// endOwn ends a game that was played in this run.
func (s *Store) endOwn(r game.Record) {
	before := len(s.waiting)
	s.end(r)
	for _, f := range s.waiting[before:] {
		s.own[f.record.ID] = true
		if f.summary.Won() && s.manner == refereeing {
			s.untold = copyOf(f.record)
		}
	}
}

func (s *Store) end(r game.Record) {
	if s.current != nil && filed(s.current.ID) == filed(r.ID) {
		s.current = nil
		s.changed()
	}
	if r.Started.IsZero() || s.ended[filed(r.ID)] {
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
		s.ended[filed(r.ID)] = r.ID != ""
		r.ID, r.Day = game.NewID(), ""
		if summary, err = history.Summarize(r); err != nil {
			return
		}
	}
	r.ID = summary.ID
	s.ended[r.ID], s.waiting = true, append(s.waiting, finished{r, summary})
	s.changed()
	s.historySaver.soon()
}

func (s *Store) changed() {
	s.unsaved = true
	s.gameSaver.soon()
}

// resume takes up a slot's games. The end of the history is nearly always
// enough to know the bank and which of them are booked.
func (s *Store) resume() {
	games := s.slot.Claim()
	s.current = games.Current
	for _, r := range games.Finished {
		s.end(s.noteIfUntold(r))
	}
	tail, enough := s.log.ReadTail()
	for _, r := range games.Finished {
		enough = enough && tail.Covers(r)
	}
	if enough && (s.current == nil || tail.Covers(*s.current)) {
		s.settle(tail.Bank, tail.Has)
	} else if err := s.log.View(func(*history.Index) error { return nil }); err != nil {
		s.notices.skipped(s.log.Path, err)
	}
}

// Refresh takes in what other copies have booked, so that Bank is as it is, and reports
// whether the history has changed since the last call. If it has not, nothing is read.
func (s *Store) Refresh() bool {
	stamp := disk.StampOf(s.log.Path)
	s.mu.Lock()
	stamp, s.refreshed = s.refreshed, stamp
	same := stamp == s.refreshed
	s.mu.Unlock()
	if same {
		return false
	}
	// Only the whole history can say whether a game that waits is booked.
	if !s.unbooked().Empty() || !s.log.Glance(func(t history.Tail) { s.settle(t.Bank, t.Has) }) {
		_ = s.log.View(func(*history.Index) error { return nil }) // the bank stays as it was last known
	}
	return true
}

// takeIn is called under the history's lock, before anything is added to it.
func (s *Store) takeIn(x *history.Index) {
	late := s.referee(x)
	s.settleTries(x)
	s.settle(x.Bank(), x.Has)
	for _, id := range late {
		s.notices.notify(Notice{Kind: CountedElsewhere, Game: id})
	}
}

// settle takes in what the history now says. The bank and the waiting games
// change together, so that no game is in both or in neither.
func (s *Store) settle(bank int64, isBooked func(game.ID) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.booked = Kronor(bank)
	before := len(s.waiting)
	s.waiting = slices.DeleteFunc(s.waiting, func(f finished) bool { return isBooked(f.record.ID) })
	if len(s.waiting) < before {
		s.changed()
	}
	if s.current != nil && isBooked(filed(s.current.ID)) {
		s.current = nil
	}
}

func (s *Store) waitingRecords() []game.Record {
	records := make([]game.Record, len(s.waiting))
	for i, f := range s.waiting {
		records[i] = f.record
	}
	return records
}

func (s *Store) unbooked() history.Unbooked {
	s.mu.Lock()
	defer s.mu.Unlock()
	return history.Unbooked{Games: s.waitingRecords(), Seen: slices.Clone(s.sightings), Tries: slices.Clone(s.tries.waiting)}
}

func (s *Store) writeSlot() error {
	s.mu.Lock()
	games, unsaved := slot.Games{Current: s.current, Finished: s.withUntold(s.waitingRecords())}, s.unsaved
	s.unsaved = false
	s.mu.Unlock()
	if !unsaved {
		return nil
	}
	err := s.slot.Save(games)
	if err != nil {
		s.mu.Lock()
		s.unsaved = true
		s.mu.Unlock()
	}
	return err
}

// book moves the waiting games to the history.
func (s *Store) book() error {
	due := s.unbooked()
	if due.Empty() {
		return nil
	}
	inSlot := map[game.ID]bool{}
	for _, r := range due.Games {
		inSlot[r.ID] = true
	}
	// The slot goes first, or a kill would leave a game booked and its successor lost.
	// If the slot cannot be written, the history is the safer place.
	_ = s.gameSaver.now()
	err := s.log.Book(func() history.Unbooked {
		now := s.unbooked() // as refereed, but perhaps with later games that the slot lacks
		now.Games = slices.DeleteFunc(now.Games, func(r game.Record) bool { return !inSlot[r.ID] })
		now.Seen = due.Seen
		return now
	})
	if errors.Is(err, ErrNewerVersion) {
		s.notices.skipped(s.log.Path, err)
		return nil // the games wait in the slot for that version
	}
	return err
}
