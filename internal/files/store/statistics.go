package store

import (
	"cmp"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/history"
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

// Statistics works out the figures from the history.
func (s *Store) Statistics() (Statistics, error) {
	games, bankGames, err := s.finishedGames()
	if err != nil {
		return Statistics{}, err
	}
	var stats Statistics
	stats.Bank, stats.Balances = balances(bankGames)

	games = slices.DeleteFunc(games, func(g *history.Game) bool { return g.Practice })
	stats.Games, stats.WinRates, stats.DailyWins = len(games), winRates(games), dailyWins(games)
	for _, members := range byCategory(games) {
		group := groupOf(members)
		stats.Groups, stats.Wins = append(stats.Groups, group), stats.Wins+group.Wins
	}
	slices.SortStableFunc(stats.Groups, func(a, b Group) int { return cmp.Compare(b.Games, a.Games) })
	return stats, nil
}

func categoryOf(g *history.Game) Category {
	return Category{Rules: g.Rules, Winnable: g.Origin == game.WinnableDeal || g.Origin == game.DailyDeal, Watched: g.Watched}
}

// byCategory keeps the order of the games, and has the categories in the order of their first.
func byCategory(games []*history.Game) [][]*history.Game {
	var groups [][]*history.Game
	places := map[Category]int{}
	for _, g := range games {
		place, ok := places[categoryOf(g)]
		if !ok {
			place = len(groups)
			places[categoryOf(g)], groups = place, append(groups, nil)
		}
		groups[place] = append(groups[place], g)
	}
	return groups
}

func groupOf(games []*history.Game) Group {
	var f Figures
	for _, g := range games {
		summary := summaryOf(g)
		f.Add(&summary)
	}
	return Group{
		Category: categoryOf(games[0]), Games: f.Games, Wins: f.Wins, UnaidedWins: f.UnaidedWins,
		Streak: f.Streak, BestStreak: f.BestStreak, BestTime: f.BestTime, AverageTime: f.AverageTime(),
		FewestMoves: f.FewestMoves, BestScore: f.BestScore,
		LastPlayed: games[len(games)-1].Ended, WinRates: winRates(games),
	}
}

func dailyWins(games []*history.Game) []DailyWin {
	var wins []DailyWin
	seen := map[DailyWin]bool{}
	for _, g := range games {
		if win := (DailyWin{g.Rules, g.Day}); g.Origin == game.DailyDeal && g.Won() && !seen[win] {
			wins, seen[win] = append(wins, win), true
		}
	}
	slices.SortStableFunc(wins, func(a, b DailyWin) int { return cmp.Compare(a.Day, b.Day) })
	return wins
}
