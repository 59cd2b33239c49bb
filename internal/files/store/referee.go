package store

import (
	"harpan/game"
	"harpan/internal/files/store/internal/history"
)

// referee makes practice of the waiting games whose deal was counted or seen through before, and returns them.
// The window asks the same when it deals, but may get no answer, and another copy may be quicker.
func (s *Store) referee(x *history.Index) (late []game.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.user != theWindow {
		return nil
	}
	for i := range s.waiting {
		f := &s.waiting[i]
		if f.record.Practice || f.again || x.Has(f.record.ID) || !s.isUsedUp(x, f.summary, s.waiting[:i]) {
			continue
		}
		summary := *f.summary // others may be reading the old one
		f.record.Practice, summary.Practice = true, true
		f.summary, late = &summary, append(late, summary.ID)
		if s.untold != nil && s.untold.ID == summary.ID {
			s.untold = copyOf(f.record)
		}
		s.saveSlotSoon()
	}
	return late
}

func (s *Store) isUsedUp(x *history.Index, g *history.Game, earlier []finished) bool {
	seenAt := x.SeenAt(g.Cards)
	seenElsewhere := !seenAt.IsZero() && !seenAt.Equal(s.seen[g.Cards].At)
	counts := func(other *history.Game) bool { return !other.Practice }
	return seenElsewhere || s.begunAfterSeeing[g.ID] || x.Any(g.Cards, counts) || anyOf(earlier, g.Cards, counts)
}

// noteIfSeenBefore notes a game whose first move comes after this copy has seen its deal through.
// The order of the calls says so, where the clock could be wrong.
func (s *Store) noteIfSeenBefore(r game.Record) {
	hasJustBegun := !r.Started.IsZero() && (s.current == nil || s.current.Started.IsZero())
	if hasJustBegun && !s.seen[history.CardsOf(r.Deal)].At.IsZero() {
		s.begunAfterSeeing[storedID(r.ID)] = true
	}
}
