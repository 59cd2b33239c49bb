package stats

import (
	"time"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
)

// Figures sum up some games. All but the counts mean something only within one category.
type Figures struct {
	Games, Wins int
	// UnaidedWins had no undo, no hints and no always-check.
	UnaidedWins int
	// Streak and BestStreak count wins in a row.
	Streak, BestStreak int
	// BestTime and FewestMoves are of the games won, and 0 until there is one.
	BestTime    time.Duration
	FewestMoves int
	BestScore   game.Score
	// Total is the sum of the scores: kronor, in Vegas.
	Total int64

	cardsUp    int
	timeOfWins time.Duration
}

// Add counts one more game.
func (f *Figures) Add(g *store.Summary) {
	f.Games++
	if f.Games == 1 || g.Score > f.BestScore {
		f.BestScore = g.Score
	}
	f.Total += int64(g.Score)
	f.cardsUp += g.OnFoundations
	if !g.Won {
		f.Streak = 0
		return
	}
	f.Wins++
	if f.Wins == 1 {
		f.BestTime, f.FewestMoves = g.Played, g.Moves
	}
	if !record.HelpOf(g.Facts).DuringPlay().Any() {
		f.UnaidedWins++
	}
	f.Streak++
	f.BestStreak = max(f.BestStreak, f.Streak)
	f.BestTime, f.FewestMoves = min(f.BestTime, g.Played), min(f.FewestMoves, g.Moves)
	f.timeOfWins += g.Played
}

func (f Figures) aGame(sum int64) float64 { return float64(sum) / float64(max(f.Games, 1)) }

// WinRate returns the share of games won, from 0 to 1.
func (f Figures) WinRate() float64 { return f.aGame(int64(f.Wins)) }

// AverageScore returns the score a game: kronor, in Vegas.
func (f Figures) AverageScore() float64 { return f.aGame(f.Total) }

// AverageCardsUp returns how many cards a game reached the foundations.
func (f Figures) AverageCardsUp() float64 { return f.aGame(int64(f.cardsUp)) }

// AverageTime returns the time of a win.
func (f Figures) AverageTime() time.Duration { return f.timeOfWins / time.Duration(max(f.Wins, 1)) }
