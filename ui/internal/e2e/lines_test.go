//go:build e2e

package e2e

import (
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/solver"
)

// effort is counted in positions, so that every machine picks the same deals.
var effort = solver.Limits{Nodes: 200_000}

func newGame(n game.DealNumber) *game.Game { return game.New(n.Deal(), game.DefaultRules()) }

// winnable returns the first deal from a number on that has a short win, with
// a run to move and no card to take from a foundation.
func winnable(t *testing.T, from game.DealNumber) (game.DealNumber, []game.Move) {
	t.Helper()
	const longest, tries = 110, 200
	for n := from; n < from+tries; n++ {
		r := solver.Solve(t.Context(), newGame(n).Position(), effort)
		movesRun := slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.Count > 1 })
		takesDown := slices.ContainsFunc(r.Moves, func(m game.Move) bool { return m.From.IsFoundation() })
		if r.Verdict == solver.Win && len(r.Moves) <= longest && movesRun && !takesDown {
			return n, r.Moves
		}
	}
	t.Fatalf("none of %d deals from %d has a short win", tries, from)
	return 0, nil
}

// blunder returns a move that is proven to lose, some way into a winning line, and how many moves come before it.
func blunder(t *testing.T, n game.DealNumber, line []game.Move) (losing game.Move, after int) {
	t.Helper()
	const earliest = 8
	g := newGame(n)
	for played, next := range line {
		for _, m := range g.Position().LegalMoves() {
			p, err := g.Position().Apply(m)
			must(t, err)
			if played >= earliest && solver.Decide(t.Context(), p, effort) == solver.Loss {
				return m, played
			}
		}
		must(t, g.Play(next))
	}
	t.Fatalf("deal %d cannot be lost by one move", n)
	return game.Move{}, 0
}
