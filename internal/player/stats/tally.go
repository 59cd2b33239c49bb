package stats

import (
	"time"

	"harpan/game"
	"harpan/internal/files/store"
)

// Tally is some games and their figures.
type Tally struct {
	Figures
	// Members are oldest first.
	Members []*store.Summary
}

// Last returns the latest game of a tally that has one.
func (t *Tally) Last() *store.Summary { return t.Members[len(t.Members)-1] }

func (t *Tally) add(g *store.Summary) {
	t.Members = append(t.Members, g)
	t.Add(g)
}

// Counted returns the games that count since the statistics were reset, of all categories together.
func (p Past) Counted() *Tally {
	return p.countedSince(p.StatisticsReset, func(*store.Summary) bool { return true })
}

// Bank returns the Vegas games that count since the bank was reset. Their Total is the bank.
func (p Past) Bank() *Tally {
	return p.countedSince(p.BankReset, func(g *store.Summary) bool { return g.Rules.Scoring == game.Vegas })
}

func (p Past) countedSince(reset time.Time, wanted func(*store.Summary) bool) *Tally {
	games, t := p.Since(reset), new(Tally)
	for i := range games {
		if g := &games[i]; !g.Practice && wanted(g) {
			t.add(g)
		}
	}
	return t
}

// Split returns a tally for each key that some game has, in the order of their first games.
func Split[Key comparable](all *Tally, keyOf func(*store.Summary) Key) []*Tally {
	var parts []*Tally
	byKey := map[Key]*Tally{}
	for _, g := range all.Members {
		key := keyOf(g)
		if byKey[key] == nil {
			byKey[key] = new(Tally)
			parts = append(parts, byKey[key])
		}
		byKey[key].add(g)
	}
	return parts
}

func figuresOf(games []*store.Summary) (f Figures) {
	for _, g := range games {
		f.Add(g)
	}
	return f
}
