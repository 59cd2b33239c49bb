package settings

import (
	"cmp"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/internal/player/stats"
)

// Statistics are the figures of the counted games since the last reset.
type Statistics struct {
	// Groups has the most played first.
	Groups []Group
	// Games and Wins are of all groups together, and so is WinRates.
	Games, Wins int
	WinRates    []RatePoint

	// Bank and Balances follow the bank's own reset. Balances begins at 0 games and 0 kr, unless it is empty.
	Bank     Kronor
	Balances []BankPoint

	// DailyWins are in the order of their days.
	DailyWins []DailyWin
}

// Category is what the games of a group have in common.
type Category struct {
	Rules game.Rules
	// Winnable deals were picked as such; daily deals are among them.
	Winnable bool
	// Watched games had "can this still be won?" always on.
	Watched bool
}

// Group is the figures of one category.
type Group struct {
	Category
	Games, Wins int
	// UnaidedWins had no undo, no hints and no watching.
	UnaidedWins int
	// Streak and BestStreak count wins in a row.
	Streak, BestStreak int
	// BestTime, AverageTime and FewestMoves are of the games won, and 0 until there is one.
	BestTime, AverageTime time.Duration
	FewestMoves           int
	// BestScore is of all games, with the time bonus.
	BestScore  game.Score
	LastPlayed time.Time
	WinRates   []RatePoint
}

// WinRate returns the share of games won, from 0 to 1.
func (g Group) WinRate() float64 { return float64(g.Wins) / float64(max(g.Games, 1)) }

// DailyWin is a daily deal that was won in a counted game.
type DailyWin struct {
	Rules game.Rules
	// Day is as in time.DateOnly.
	Day string
}

// BankPoint is the bank after a number of Vegas games, the last of which ended at At.
type BankPoint struct {
	At    time.Time
	Games int
	Bank  Kronor
}

// RatePoint is the share won, from 0 to 1, of a number of games, the last of which ended at At.
type RatePoint struct {
	At    time.Time
	Games int
	Rate  float64
}

// Statistics works out the figures from the history.
func (s *Store) Statistics() (Statistics, error) {
	stored, err := s.files.Past()
	if err != nil {
		return Statistics{}, err
	}
	past := stats.Past{Past: stored}
	counted, bank := past.Counted(), past.Bank()
	groups := each(stats.Split(counted, categoryOf), groupOf)
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Compare(b.Games, a.Games) })
	return Statistics{
		Groups: groups, Games: counted.Games, Wins: counted.Wins, WinRates: each(counted.WinRates(), ratePointOf),
		Bank: Kronor(bank.Total), Balances: each(bank.Totals(), bankPointOf), DailyWins: dailyWins(counted),
	}, nil
}

// categoryOf is coarser than the window's categories, as it was when this package was released.
func categoryOf(g *store.Summary) Category {
	return Category{Rules: g.Rules, Winnable: g.Origin == game.WinnableDeal || g.Origin == game.DailyDeal, Watched: g.Watched}
}

func groupOf(t *stats.Tally) Group {
	return Group{
		Category: categoryOf(t.Last()), Games: t.Games, Wins: t.Wins, UnaidedWins: t.UnaidedWins,
		Streak: t.Streak, BestStreak: t.BestStreak, BestTime: t.BestTime, AverageTime: t.AverageTime(),
		FewestMoves: t.FewestMoves, BestScore: t.BestScore, LastPlayed: t.Last().Ended, WinRates: each(t.WinRates(), ratePointOf),
	}
}

func ratePointOf(p stats.Point) RatePoint { return RatePoint{p.At, p.Games, p.Value} }

func bankPointOf(p stats.Point) BankPoint { return BankPoint{p.At, p.Games, Kronor(p.Value)} }

func dailyWins(counted *stats.Tally) []DailyWin {
	var wins []DailyWin
	listed := map[DailyWin]bool{}
	for _, g := range counted.Members {
		if win := (DailyWin{g.Rules, g.Day}); g.Origin == game.DailyDeal && g.Won && !listed[win] {
			wins, listed[win] = append(wins, win), true
		}
	}
	slices.SortStableFunc(wins, func(a, b DailyWin) int { return cmp.Compare(a.Day, b.Day) })
	return wins
}

// each converts a slice, and leaves nil as it is.
func each[From, To any](all []From, convert func(From) To) []To {
	if all == nil {
		return nil
	}
	converted := make([]To, len(all))
	for i, item := range all {
		converted[i] = convert(item)
	}
	return converted
}
