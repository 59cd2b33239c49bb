package practice

import (
	"math"

	"harpan/internal/engine/puzzle"
)

// Rating is a player's strength at puzzles, by Elo's rule.
type Rating int

const (
	// FirstRating is a new player's, and that of the easiest puzzles.
	FirstRating Rating = 1000
	perLevel    Rating = 200
	// mostChange is Elo's K.
	mostChange = 40
)

func ratingOf(level puzzle.Level) Rating { return FirstRating + perLevel*Rating(level-puzzle.Easiest) }

// After returns the rating after a first try at a puzzle.
func (r Rating) After(level puzzle.Level, solved bool) Rating {
	const tenTimesAsLikely = 400
	surprise := -1 / (1 + math.Pow(10, float64(ratingOf(level)-r)/tenTimesAsLikely))
	if solved {
		surprise++
	}
	return r + Rating(math.Round(mostChange*surprise))
}

// Level returns the level that is rated nearest.
func (r Rating) Level() puzzle.Level {
	above := (max(r, FirstRating) - FirstRating + perLevel/2) / perLevel
	return min(puzzle.Easiest+puzzle.Level(above), puzzle.Hardest)
}
