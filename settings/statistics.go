package settings

import (
	"time"

	"harpan/game"
	"harpan/internal/files/store"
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
	stats, err := s.files.Statistics()
	return Statistics{
		Groups: each(stats.Groups, groupOf), Games: stats.Games, Wins: stats.Wins, WinRates: each(stats.WinRates, ratePointOf),
		Bank:      Kronor(stats.Bank),
		Balances:  each(stats.Balances, func(p store.BankPoint) BankPoint { return BankPoint{p.At, p.Games, Kronor(p.Bank)} }),
		DailyWins: each(stats.DailyWins, func(w store.DailyWin) DailyWin { return DailyWin(w) }),
	}, err
}

func groupOf(g store.Group) Group {
	return Group{
		Category: Category(g.Category), Games: g.Games, Wins: g.Wins, UnaidedWins: g.UnaidedWins,
		Streak: g.Streak, BestStreak: g.BestStreak, BestTime: g.BestTime, AverageTime: g.AverageTime,
		FewestMoves: g.FewestMoves, BestScore: g.BestScore, LastPlayed: g.LastPlayed, WinRates: each(g.WinRates, ratePointOf),
	}
}

func ratePointOf(p store.RatePoint) RatePoint { return RatePoint(p) }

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
