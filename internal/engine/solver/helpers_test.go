package solver

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/engine/daily"
)

var (
	drawThree = game.Rules{Draw: game.DrawThree, Scoring: game.NoScoring}
	// ample decides nearly any position, and the same way on every machine.
	ample = Limits{Nodes: 300_000}
)

func variantName(r game.Rules) string {
	name := fmt.Sprintf("draw%v-passes-%v", r.Draw, r.Passes)
	if r.WholeRuns {
		name += "-whole-runs"
	}
	return name
}

func forEachVariant(t *testing.T, test func(t *testing.T, rules game.Rules)) {
	t.Helper()
	for _, rules := range daily.Variants() {
		t.Run(variantName(rules), func(t *testing.T) { test(t, rules) })
	}
}

func dealt(n game.DealNumber, rules game.Rules) game.Position {
	return game.NewPosition(n.Deal(), rules)
}

// after plays moves that must be legal.
func after(tb testing.TB, p game.Position, moves ...game.Move) game.Position {
	tb.Helper()
	for i, m := range moves {
		var err error
		if p, err = p.Apply(m); err != nil {
			tb.Fatalf("move %d of %s: %v", i+1, game.FormatMoves(moves), err)
		}
	}
	return p
}

// knownDeal is a deal that other solvers have judged.
type knownDeal struct {
	deal    game.Deal
	rules   game.Rules
	verdict Verdict
}

var dataFiles = []string{"draw3.tsv", "draw1.tsv", "vegas.tsv"}

func readDeals(tb testing.TB, folder, file string) []knownDeal {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join(folder, file))
	if err != nil {
		tb.Fatal(err)
	}
	verdicts := map[string]Verdict{"win": Win, "loss": Loss}
	var deals []knownDeal
	for _, row := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		deal, err := game.ParseDeal(fields[0])
		if err != nil {
			tb.Fatal(err)
		}
		known := knownDeal{deal: deal, verdict: verdicts[fields[3]]}
		if _, err := fmt.Sscan(fields[1]+" "+fields[2], &known.rules.Draw, &known.rules.Passes); err != nil {
			tb.Fatal(err)
		}
		deals = append(deals, known)
	}
	return deals
}

// check fails the test if the solver's verdict contradicts the known one.
func (k knownDeal) check(tb testing.TB, got Verdict) {
	tb.Helper()
	if got != Unknown && k.verdict != Unknown && got != k.verdict {
		tb.Errorf("%s under %s: got %v, want %v", k.deal, variantName(k.rules), got, k.verdict)
	}
}

// dataFolder returns the folder that HARPAN_DATA names, or else that of the sample.
func dataFolder() string { return cmp.Or(os.Getenv("HARPAN_DATA"), "testdata") }
