package store

import (
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/history"
)

// MarkSeen notes that a deal has been seen through: its hidden cards were shown,
// or the adviser played it. It does not make this copy's own game practice.
func (s *Store) MarkSeen(deal game.Deal) {
	if deal == (game.Deal{}) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if cards := history.CardsOf(deal); s.seen[cards].At.IsZero() {
		s.seen[cards] = history.Sighting{Deal: deal, At: time.Now().UTC()}
		s.waitingSightings = append(s.waitingSightings, s.seen[cards])
		s.historySaver.soon()
	}
}

// SeenAt returns when a deal was first seen through, or the zero time.
func (s *Store) SeenAt(deal game.Deal) (at time.Time, err error) {
	err = s.consult(func(x *history.Index) { at = s.seenAt(x, history.CardsOf(deal)) })
	return at, err
}

// Played reports whether these cards were seen through or played before, under
// any rules: in the game in progress or a finished one, even before a reset.
func (s *Store) Played(deal game.Deal) (bool, error) {
	if r, ok := s.Current(); ok && !r.Started.IsZero() && r.Deal.Cards() == deal.Cards() {
		return true, nil
	}
	return s.isKnown(deal, func(*history.Game) bool { return true })
}

// Spent reports whether these cards were seen through, or counted in another game than id.
func (s *Store) Spent(deal game.Deal, id game.ID) (bool, error) {
	return s.isKnown(deal, func(g *history.Game) bool { return !g.Practice && g.ID != storedID(id) })
}

// isKnown reports whether a deal was seen through, or is that of a finished game of the kind.
func (s *Store) isKnown(deal game.Deal, ofKind func(*history.Game) bool) (known bool, err error) {
	cards := history.CardsOf(deal)
	err = s.consult(func(x *history.Index) {
		known = !s.seenAt(x, cards).IsZero() || x.Any(cards, ofKind) || anyOf(s.waiting, cards, ofKind)
	})
	return known, err
}

func anyOf(games []finished, cards history.Cards, ofKind func(*history.Game) bool) bool {
	return slices.ContainsFunc(games, func(f finished) bool { return f.summary.Cards == cards && ofKind(f.summary) })
}

// consult calls look with the store locked. If the history cannot be read it
// says so, and look gets an empty one, so as to tell what this copy knows by itself.
func (s *Store) consult(look func(*history.Index)) error {
	locked := func(x *history.Index) error {
		s.mu.Lock()
		defer s.mu.Unlock()
		look(x)
		return nil
	}
	err := s.log.View(locked)
	if err != nil {
		_ = locked(new(history.Index))
	}
	return err
}

func (s *Store) seenAt(x *history.Index, cards history.Cards) time.Time {
	if at := x.SeenAt(cards); !at.IsZero() {
		return at
	}
	return s.seen[cards].At
}

// updateWaitingSightings lets those wait that the history lacks, even if it once had them: it may have been replaced.
func (s *Store) updateWaitingSightings(x *history.Index) {
	s.mu.Lock()
	defer s.mu.Unlock()
	waited := len(s.waitingSightings)
	s.waitingSightings = nil
	for cards, sighting := range s.seen {
		if x.SeenAt(cards).IsZero() {
			s.waitingSightings = append(s.waitingSightings, sighting)
		}
	}
	slices.SortFunc(s.waitingSightings, func(a, b history.Sighting) int { return a.At.Compare(b.At) })
	if len(s.waitingSightings) > waited {
		s.historySaver.soon()
	}
}
