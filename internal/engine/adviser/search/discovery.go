package search

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// discoveries is a set of steps that show a new card: two for each column,
// whose head can go home or to another column, and the draw.
//
// A line never makes a discovery that it could have made a step earlier. The
// step between can as well be taken afterwards, knowing more.
type discoveries uint16

const drawing discoveries = 1 << (2 * game.Columns)

// discovery returns the set of this step alone, or none if it shows no card.
func discovery(b *board.Board, s board.Step) discoveries {
	switch {
	case s.From == board.Stock:
		return drawing
	case !s.From.IsColumn() || b.Down[s.From] == 0 || b.Runs[s.From].Highest() != s.Card:
		return 0
	case s.To == board.Home:
		return 2 << (2 * s.From)
	default:
		return 1 << (2 * s.From)
	}
}
