package solver

import (
	"harpan/game"
	"harpan/internal/engine/trail"
)

// positionsOf returns the start and the position after each legal move.
func positionsOf(start game.Position, moves []game.Move) (positions []game.Position) {
	for _, p := range trail.Of(start, moves).From(0) {
		positions = append(positions, p)
	}
	return positions
}
