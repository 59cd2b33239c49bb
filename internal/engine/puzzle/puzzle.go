// Package puzzle finds positions with a goal that the obvious play misses, and judges tries at them.
// Every proof starts from a [game.View], so none can rest on an unseen card. docs/learn.md has the method.
package puzzle

import (
	"slices"

	"harpan/game"
)

// Aim is what a puzzle asks for. Its words are stable: programs hold them.
type Aim string

// The aims.
const (
	TurnUp    Aim = "turn_up"
	MoreCards Aim = "cards"
	Win       Aim = "win"
)

// Goal is an aim, with the Count of further cards on the foundations for [MoreCards].
type Goal struct {
	Aim   Aim
	Count int
}

// Level says how far ahead one must look.
type Level int

// The range of the levels.
const (
	Easiest Level = 1
	Hardest Level = 5
)

// furthestAhead is the most card moves and turn-overs that each level asks one to foresee.
var furthestAhead = [...]int{Easiest: 2, 3, 4, 6, Hardest: 8}

func levelOf(ahead int) (level Level, fair bool) {
	for level = Easiest; level <= Hardest; level++ {
		if ahead <= furthestAhead[level] {
			return level, true
		}
	}
	return 0, false
}

// Problem is all that can be said of a puzzle from its seen cards.
type Problem struct {
	Start game.View
	Goal  Goal
	// Solution reaches the goal. None but its last move shows an unseen card.
	Solution []game.Move
	// Foreseen is how many of those moves take thought. The rest, in a game to be won, are obvious.
	Foreseen int
	Point    Point
	Level    Level
}

// Theme returns the idea that solves the problem.
func (p Problem) Theme() Theme { return p.Point.Theme }

// Puzzle is a problem, and the game that leads to it.
type Puzzle struct {
	Problem
	Deal  game.Deal
	Moves []game.Move
}

// Game returns a game that stands at the puzzle's position.
func (p Puzzle) Game() *game.Game {
	g, _ := game.Resume(game.Record{Rules: p.Start.Rules(), Deal: p.Deal, Moves: p.Moves, Cursor: len(p.Moves)}) // they have been played
	return g
}

// After returns the puzzle at the end of a game's moves, if there is one.
func After(deal game.Deal, rules game.Rules, moves []game.Move) (Puzzle, bool) {
	p := game.NewPosition(deal, rules)
	for _, m := range moves {
		var err error
		if p, err = p.Apply(m); err != nil {
			return Puzzle{}, false
		}
	}
	problem, found := Pose(p.View())
	return Puzzle{problem, deal, slices.Clone(moves)}, found
}
