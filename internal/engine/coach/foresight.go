package coach

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// blank stands in the stock's order for an unseen card. No column or foundation takes it.
const blank board.Card = 63

// seenOnly returns the board of a position in which the unseen cards are of no use: those
// that have turned up lie as if still face down, and those of the stock are blanks.
func seenOnly(p game.Position, unseen board.Set) board.Board {
	b := board.Of(p.View())
	for i, run := range b.Runs {
		if run&unseen != 0 {
			b.Runs[i], b.Down[i] = 0, b.Down[i]+1
		}
	}
	b.Known, b.Undrawn = b.Known+b.Undrawn, 0
	for i, c := range b.Order[:b.Known] {
		if i >= b.Talon.Len() || unseen.Has(c) {
			b.Order[i] = blank
		}
	}
	b.Talon, b.Unseen = b.Talon&^unseen, unseen
	return b
}

// playSeen makes a step on a board of [seenOnly].
func playSeen(b *board.Board, s board.Step) {
	b.Play(s)
	b.Awaited = board.Nowhere
}

// foresight is all that can be done from a board with the seen cards alone, by the shortest ways.
type foresight struct {
	ways []way
	// whole is false if the search gave up, and more may be possible.
	whole bool
	// freed, home and reached are the cards that some way frees, sends up, or brings on top of the waste.
	freed, home, reached board.Set
	// The best that any way does, in each respect by itself.
	mostHome, mostTurnedUp, fewestInStock int
}

// way is a board, and the step that reached it from an earlier way.
type way struct {
	board.Board
	from int
	step board.Step
}

// foresee searches breadth first.
func foresee(start board.Board) *foresight {
	const mostWays = 12_000
	f := &foresight{ways: []way{{Board: start}}, fewestInStock: start.Talon.Len()}
	visited := map[uint64]bool{start.Key(): true}
	var steps []board.Step
	for i := 0; i < len(f.ways); i++ {
		b := f.ways[i].Board
		f.freed, f.home, f.reached = f.freed|freed(&b), f.home|b.Home, f.reached|b.Reachable()&board.Deck
		f.mostHome, f.mostTurnedUp = max(f.mostHome, b.Home.Len()), max(f.mostTurnedUp, turnedUp(&b))
		f.fewestInStock = min(f.fewestInStock, b.Talon.Len())
		if len(f.ways) >= mostWays {
			continue
		}
		steps = b.Steps(steps[:0], start.Home)
		for _, s := range steps {
			next := b
			playSeen(&next, s)
			if key := next.Key(); !visited[key] {
				visited[key] = true
				f.ways = append(f.ways, way{next, i, s})
			}
		}
	}
	f.whole = len(f.ways) < mostWays
	return f
}

// never stands for the passes that are left when something cannot be done at all.
const never = -1

// turnsLeftAt returns the most turn-overs that can be left on a board that fits.
func (f *foresight) turnsLeftAt(fits func(*board.Board) bool) int {
	most := never
	for i := range f.ways {
		if b := &f.ways[i].Board; int(b.Turns) > most && fits(b) {
			most = int(b.Turns)
		}
	}
	return most
}

// stepsTo returns the shortest way to a board that fits. There must be one.
func (f *foresight) stepsTo(fits func(*board.Board) bool) []board.Step {
	index := 0
	for !fits(&f.ways[index].Board) {
		index++
	}
	var steps []board.Step
	for ; index > 0; index = f.ways[index].from {
		steps = append(steps, f.ways[index].step)
	}
	slices.Reverse(steps)
	return steps
}

// turnedUp counts the cards that have turned up on a board of [seenOnly].
func turnedUp(b *board.Board) int {
	count := 0
	for i, run := range b.Runs {
		if run == 0 && b.Down[i] > 0 {
			count++
		}
	}
	return count
}
