// Package trail gives the positions along a list of moves. It keeps few of
// them and replays the rest, since the longest game has half a million.
package trail

import (
	"iter"

	"harpan/game"
)

const markEvery = 32

// Trail is a start and the position after each move.
type Trail struct {
	moves []game.Move
	marks []game.Position // marks[i] follows i × markEvery moves
}

// Of follows the moves up to the first illegal one.
func Of(start game.Position, moves []game.Move) Trail {
	p, marks := start, append(make([]game.Position, 0, len(moves)/markEvery+1), start)
	for i, m := range moves {
		var err error
		if p, err = p.Apply(m); err != nil {
			return Trail{moves[:i], marks}
		}
		if (i+1)%markEvery == 0 {
			marks = append(marks, p)
		}
	}
	return Trail{moves, marks}
}

// Len returns the number of positions, which is one more than that of the moves.
func (t Trail) Len() int { return len(t.moves) + 1 }

// At returns the position after that many moves.
func (t Trail) At(moveCount int) game.Position {
	p := t.marks[moveCount/markEvery]
	for _, m := range t.moves[moveCount-moveCount%markEvery : moveCount] {
		p, _ = p.Apply(m) // Of has checked it
	}
	return p
}

// From yields the position after that many moves and all later ones, each with its number of moves.
func (t Trail) From(moveCount int) iter.Seq2[int, game.Position] {
	return func(yield func(int, game.Position) bool) {
		p := t.At(moveCount)
		for i := moveCount; yield(i, p) && i < len(t.moves); i++ {
			p, _ = p.Apply(t.moves[i]) // Of has checked it
		}
	}
}

// Views returns what the player saw in the positions from one index up to, but not including, another.
func (t Trail) Views(from, to int) []game.View {
	views := make([]game.View, 0, min(to, t.Len())-from)
	for i, p := range t.From(from) {
		if i >= to {
			break
		}
		views = append(views, p.View())
	}
	return views
}
