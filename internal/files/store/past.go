package store

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"time"

	"harpan/internal/files/store/internal/history"
)

// Past is every finished game, with practice and those before a reset.
type Past struct {
	// Games are oldest first.
	Games []Summary
	// BankReset and StatisticsReset are the times of the last resets, or zero.
	BankReset, StatisticsReset time.Time
}

// Past returns the caller's own copy, with the games that the disk has not taken yet.
func (s *Store) Past() (p Past, err error) {
	err = s.log.View(func(x *history.Index) error {
		s.mu.Lock()
		waiting, seen := slices.Clone(s.waiting), maps.Clone(s.seen)
		s.mu.Unlock()

		p = Past{make([]Summary, 0, len(x.All())+len(waiting)), x.ResetAt(history.Bank), x.ResetAt(history.Statistics)}
		add := func(g *history.Game, booked time.Time) {
			summary := summaryOf(g)
			summary.Booked, summary.SeenAt = booked, cmp.Or(x.SeenAt(g.Cards), seen[g.Cards].At)
			p.Games = append(p.Games, summary)
		}
		misdated := x.Misdated(time.Now())
		for _, g := range x.All() {
			add(g, cmp.Or(misdated[g.ID], g.Booked))
		}
		for _, f := range waiting {
			switch {
			case x.Has(f.record.ID):
			case f.again:
				add(f.summary, f.summary.Booked)
			default:
				add(f.summary, x.AfterResets(f.summary.Booked))
			}
		}
		if len(waiting)+len(misdated) > 0 {
			slices.SortStableFunc(p.Games, func(a, b Summary) int { return a.Booked.Compare(b.Booked) })
		}
		return nil
	})
	return p, err
}

// Since returns the part of Games that was booked after a moment, such as a reset.
func (p Past) Since(t time.Time) []Summary {
	return p.Games[sort.Search(len(p.Games), func(i int) bool { return p.Games[i].Booked.After(t) }):]
}
