// Package stats works out what the window and package settings show of the past: the figures of
// each set of rules, the records that a win sets, and the calendar.
package stats

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/store"
)

// Past is a player's finished games.
type Past struct {
	store.Past
	// inProgress is of the game on the table.
	inProgress game.Facts
}

// Read reads the history, which may take a while.
func Read(s *store.Store) (Past, error) {
	stored, err := s.Past()
	past := Of(stored)
	if current, ok := s.Current(); ok {
		past.inProgress = current.Facts
	}
	return past, err
}

// Of takes a history over. A day's deal that an older release filed as a chosen one is given its day.
func Of(stored store.Past) Past {
	type dealt struct {
		rules  game.Rules
		number game.DealNumber
	}
	days, listed := map[dealt]daily.Deal{}, map[game.Rules]bool{}
	for i := range stored.Games {
		g := &stored.Games[i]
		if g.Origin != game.ChosenDeal {
			continue
		}
		if !listed[g.Rules] {
			listed[g.Rules] = true
			for d, n := range daily.All(daily.DateHere(stored.Games[len(stored.Games)-1].Booked), g.Rules) {
				days[dealt{g.Rules, n}] = d
			}
		}
		if d, is := days[dealt{g.Rules, g.Number}]; is && d.Date <= daily.DateHere(g.Started) {
			d.Mark(&g.Facts)
		}
	}
	return Past{Past: stored}
}

// Set is the counted games of one category since the statistics were reset.
type Set struct {
	Category
	*Tally
}

// Sets returns a set for each category that has been played, the one played last first.
func (p Past) Sets() []*Set {
	categoryOf := func(g *store.Summary) Category { return CategoryOf(g.Facts, g.Rules) }
	var sets []*Set
	for _, t := range Split(p.Counted(), categoryOf) {
		sets = append(sets, &Set{categoryOf(t.Last()), t})
	}
	slices.SortStableFunc(sets, func(a, b *Set) int { return b.Last().Booked.Compare(a.Last().Booked) })
	return sets
}

// Trend returns the figures of the latest games and of all before them, if there are enough to compare.
func (s *Set) Trend() (recent, earlier Figures, enough bool) {
	const fewest, most = 5, 50
	split := len(s.Members) - min(len(s.Members)/2, most)
	return figuresOf(s.Members[split:]), figuresOf(s.Members[:split]), len(s.Members)-split >= fewest
}

// Filter picks games from the history.
type Filter uint8

// The filters.
const (
	All Filter = iota
	Wins
	NotWon
	Dailies
)

func (f Filter) takes(g *store.Summary) bool {
	return [...]bool{All: true, Wins: g.Won, NotWon: !g.Won, Dailies: g.Origin == game.DailyDeal}[f]
}

// History returns the games since the statistics were reset, practice too, newest first.
func (p Past) History(f Filter) (picked []*store.Summary) {
	games := p.Since(p.StatisticsReset)
	for i := range slices.Backward(games) {
		if f.takes(&games[i]) {
			picked = append(picked, &games[i])
		}
	}
	return picked
}
