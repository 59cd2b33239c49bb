package progress

import (
	"math"

	"harpan/internal/engine/coach"
)

const (
	// FewestForTrend is the fewest rated games that a trend is given for.
	FewestForTrend = 10
	// EnoughForTrend is the number of games on each side at which a clear change is mostly seen.
	EnoughForTrend = 30
	// recentGames is how many games at most stand for how someone plays now.
	recentGames = 50
)

// Direction is the way that the accuracy is going.
type Direction uint8

// The directions.
const (
	TooFew Direction = iota
	Level            // any change could be chance
	Better
	Worse
)

// Trend compares the accuracy in the latest Games to that in the EarlierGames before them.
type Trend struct {
	Direction           Direction
	Games, EarlierGames int
	Recent, Earlier     float64
}

// trendOf claims a change only if chance would give one as large in less than one case of twenty.
//
// Every choice weighs the same, so a game that was left early counts for little. But the choices of one
// game go together, so the noise is taken from how far whole games lie from the player's mean.
func trendOf(games []coach.Accuracy) Trend {
	const (
		standardErrors = 1.96
		leastChange    = 0.1 // anything less would be shown as the same figures
	)
	if len(games) < FewestForTrend {
		return Trend{}
	}
	t := Trend{Direction: Level, Games: min(len(games)/2, recentGames)}
	t.EarlierGames = len(games) - t.Games
	all, earlier, recent := poolOf(games), poolOf(games[:t.EarlierGames]), poolOf(games[t.EarlierGames:])
	t.Recent, t.Earlier = recent.accuracy(), earlier.accuracy()
	var squares float64
	for _, g := range games {
		surplus := float64(g.Marks) - all.accuracy()*float64(g.Choices)
		squares += surplus * surplus
	}
	count := float64(len(games))
	variance := squares / all.choices * count / (count - 1) * (1/recent.choices + 1/earlier.choices)
	switch margin := max(leastChange, standardErrors*math.Sqrt(variance)); {
	case t.Recent > t.Earlier+margin:
		t.Direction = Better
	case t.Recent < t.Earlier-margin:
		t.Direction = Worse
	}
	return t
}

// pool is the real choices of some games, and the marks that they earned.
type pool struct{ choices, marks float64 }

func poolOf(games []coach.Accuracy) (p pool) {
	for _, g := range games {
		p.choices, p.marks = p.choices+float64(g.Choices), p.marks+float64(g.Marks)
	}
	return p
}

func (p pool) accuracy() float64 { return p.marks / max(p.choices, 1) }
