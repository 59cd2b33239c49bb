// Package testdeals gives tests winning games that other solvers have found.
package testdeals

import (
	_ "embed"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"harpan/game"
)

//go:embed testdata/solutions.tsv
var sample string

// Solution is a deal and moves that win it with unlimited passes.
type Solution struct {
	Deal  game.Deal
	Draw  game.Draw
	Moves []game.Move
}

// Rules returns rules under which the moves win.
func (s Solution) Rules(scoring game.Scoring) game.Rules {
	return game.Rules{Draw: s.Draw, Scoring: scoring, Passes: game.UnlimitedPasses}
}

// Sample returns the few solutions that come with the project.
func Sample(tb testing.TB) []Solution {
	tb.Helper()
	return parse(tb, sample)
}

// All returns every solution in the folder that HARPAN_DATA names, or the sample if it is not set.
func All(tb testing.TB) []Solution {
	tb.Helper()
	folder := os.Getenv("HARPAN_DATA")
	if folder == "" {
		return Sample(tb)
	}
	text, err := os.ReadFile(filepath.Join(folder, "solutions.tsv"))
	if err != nil {
		tb.Fatal(err)
	}
	return parse(tb, string(text))
}

func parse(tb testing.TB, text string) []Solution {
	tb.Helper()
	var solutions []Solution
	for _, row := range strings.Split(strings.TrimSpace(text), "\n")[1:] {
		cards, rest, _ := strings.Cut(row, "\t")
		drawText, movesText, _ := strings.Cut(rest, "\t")
		deal, moves, err := game.ParseLine(cards + ":" + movesText)
		if err != nil {
			tb.Fatal(err)
		}
		draw, err := game.ParseDraw(drawText)
		if err != nil {
			tb.Fatal(err)
		}
		solutions = append(solutions, Solution{Deal: deal, Draw: draw, Moves: moves})
	}
	if len(solutions) == 0 {
		tb.Fatal("there are no solutions")
	}
	return solutions
}
