package coach

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

// The samples are positions of games by hints, each with what the hints went on to make. The network alone is some 7 kr too low on them.
func TestProspectsAreWhatTheHintsMakeOnAverage(t *testing.T) {
	const tolerance = 4 * One
	samples, err := os.ReadFile("testdata/outcomes.txt")
	if err != nil {
		t.Fatal(err)
	}
	var surplus sample
	for line := range strings.Lines(string(samples)) {
		number, gameLine, _ := strings.Cut(strings.TrimSpace(line), " ")
		outcome, err := strconv.Atoi(number)
		if err != nil {
			t.Fatal(err)
		}
		g := gameOf(t, gameLine)
		last := g.MoveCount() - 1
		surplus.add(newValuer(g.Rules()).prospects(endOf(g.Views()[last], g.Moves()[last:])) - Amount(outcome))
	}
	if off := surplus.mean(); off > tolerance || off < -tolerance {
		t.Errorf("the prospects are %v kr off on %d samples: run make calibration", off, surplus.count)
	}
}
