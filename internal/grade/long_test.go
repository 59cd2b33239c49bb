//go:build long

package grade

import (
	"testing"

	"harpan/game"
	"harpan/internal/daily"
)

// The limits between the grades were set on deals 1 to 15,000, so these are others.
func TestLongSharesUnderTheDefaultRules(t *testing.T) {
	const count = 10_000
	rules, next, deals := game.DefaultRules(), numbersAfter(1_000_000), map[Grade][]game.DealNumber{}
	for range count {
		n := next()
		g := Of(t.Context(), n.Deal(), rules, briefly).Grade
		deals[g] = append(deals[g], n)
	}
	for g := range Impossible + 1 {
		t.Logf("%v: %.1f%%", g, 100*float64(len(deals[g]))/count)
	}
	for _, g := range winnable {
		if 100*len(deals[g]) < count {
			t.Errorf("only %d of %d deals are %v", len(deals[g]), count, g)
		}
	}
	checkGreedyWins(t, rules, deals)
}

func TestLongGreedyPlayUnderEveryVariant(t *testing.T) {
	for _, rules := range daily.Variants() {
		checkGreedyWins(t, rules, found(t, rules, 100))
	}
}
