package store

import (
	"errors"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/disk"
	"harpan/internal/files/store/internal/history"
	"harpan/internal/files/store/internal/slot"
)

// resume takes up a slot's games. The end of the history is nearly always
// enough to know the bank and which of them are booked.
func (s *Store) resume() {
	games := s.slot.Claim()
	s.current, s.inSlot = games.Current, games
	for _, r := range games.Finished {
		s.end(s.noteIfUntold(r))
	}
	enough := s.log.ViewTail(func(tail history.Tail) bool {
		isBeyond := func(r game.Record) bool { return !tail.Covers(r) }
		if slices.ContainsFunc(games.Finished, isBeyond) || s.current != nil && isBeyond(*s.current) {
			return false
		}
		s.dropBooked(tail.Bank, tail.Has)
		return true
	})
	if enough {
		return
	}
	if err := s.log.Read(); err != nil && !errors.Is(err, disk.ErrAway) { // of which the history's saver tells
		s.notices.skipped(s.log.Path, err)
	}
}

// Refresh takes in what other programs have done to the history, so that Bank is as it is, and offers any
// conflict copy. It reports whether the history has changed since the last call. If it has not, it is not read.
func (s *Store) Refresh() bool {
	defer s.offerCopies()
	stamp := disk.StampOf(s.log.Path)
	s.mu.Lock()
	stamp, s.refreshed = s.refreshed, stamp
	same := stamp == s.refreshed
	s.mu.Unlock()
	if same {
		return false
	}
	takeBank := func(tail history.Tail) bool {
		s.dropBooked(tail.Bank, tail.Has)
		return true
	}
	// Only the whole history can say whether a game that waits is booked.
	if !s.unbooked().Empty() || !s.log.ViewTail(takeBank) {
		_ = s.log.Read() // the bank stays as it was last known
	}
	return true
}

// takeIn is called under the history's lock, before anything is added to it.
func (s *Store) takeIn(x *history.Index) {
	late := s.referee(x)
	s.updateWaitingSightings(x)
	s.updateWaitingTries(x)
	s.dropBooked(x.Bank(), x.Has)
	for _, id := range late {
		s.notices.notify(Notice{Kind: BecamePractice, Game: id})
	}
}

// dropBooked ends the wait of the games that the history has. The bank and the
// waiting games change together, so that no game is in both or in neither.
func (s *Store) dropBooked(bank int64, isBooked func(game.ID) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bookedBank = Kronor(bank)
	var stillWaiting []finished
	for _, f := range s.waiting {
		if isBooked(f.record.ID) {
			s.bookedInThisRun[f.record.ID] = f.record
			s.saveSlotSoon()
		} else {
			stillWaiting = append(stillWaiting, f)
		}
	}
	s.waiting = stillWaiting
	if s.current != nil && isBooked(storedID(s.current.ID)) {
		s.current = nil
	}
}

// bookAgain lets this run's games wait anew when a replaced history lacks them, and tells of the others that have gone.
func (s *Store) bookAgain(gone []*history.Game, counted bool) {
	s.mu.Lock()
	others := 0
	for _, g := range gone {
		r, isOurs := s.bookedInThisRun[g.ID]
		if !isOurs {
			others++
			continue
		}
		s.waiting = append(s.waiting, finished{record: r, summary: g, again: true})
		s.saveSlotSoon()
		s.historySaver.soon()
	}
	if others > 0 {
		clear(s.examinedCopies) // one of them may hold those games
	}
	s.mu.Unlock()
	switch {
	case others == 0:
	case counted:
		s.notices.notify(Notice{Kind: GamesGone, Subject: TheHistory, Path: s.log.Path, Games: others})
	default:
		s.notices.notify(Notice{Kind: GamesGone, Subject: TheHistory, Path: s.log.Path})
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
	bookedBefore := map[game.ID]time.Time{}
	for _, f := range s.waiting {
		if f.again {
			bookedBefore[f.record.ID] = f.summary.Booked
		}
	}
	return history.Unbooked{
		Games: s.waitingRecords(), Seen: slices.Clone(s.waitingSightings), Tries: slices.Clone(s.tries.waiting), BookedBefore: bookedBefore,
	}
}

func (s *Store) writeSlot() error {
	s.mu.Lock()
	games, isBehind := slot.Games{Current: s.current, Finished: s.withUntold(s.waitingRecords())}, s.slotIsBehind
	s.slotIsBehind = false
	s.mu.Unlock()
	if !isBehind {
		return nil
	}
	err := s.slot.Save(games)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		s.slotIsBehind = true
		return err
	}
	s.inSlot = games
	return nil
}

// book moves what waits to the history.
func (s *Store) book() error {
	due := s.unbooked()
	if due.Empty() {
		return s.awaitLink()
	}
	inSlot := map[game.ID]bool{}
	for _, r := range due.Games {
		inSlot[r.ID] = true
	}
	// The slot goes first, or a kill would leave a game booked and its successor lost.
	// If the slot cannot be written, the history is the safer place.
	_ = s.gameSaver.now()
	return s.log.Book(func() history.Unbooked {
		now := s.unbooked() // as refereed, but perhaps with later games that the slot lacks
		now.Games = slices.DeleteFunc(now.Games, func(r game.Record) bool {
			_, again := now.BookedBefore[r.ID]
			return !inSlot[r.ID] && !again
		})
		now.Seen = due.Seen
		return now
	})
}

// awaitLink fails while the history is away, though nothing waits: the player should know why the bank is wrong.
func (s *Store) awaitLink() error {
	err := disk.Away(s.log.Path)
	if last := s.historySaver.failure(); err == nil && last != nil && last.Cause == LinkAway {
		return s.log.Read()
	}
	return err
}
