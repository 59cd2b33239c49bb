//go:build long

package grade

import (
	"testing"

	"harpan/game"
	"harpan/internal/engine/daily"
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
		deals := map[Grade][]game.DealNumber{}
		for _, g := range winnable {
			deals[g] = found(t, g, rules, 100)
		}
		checkGreedyWins(t, rules, deals)
	}
}

// checkGreedyWins holds the greedy players to what the grades promise, and logs their shares.
func checkGreedyWins(t *testing.T, rules game.Rules, deals map[Grade][]game.DealNumber) {
	t.Helper()
	for _, g := range greedyPlayers {
		var percent []float64
		for _, grade := range winnable {
			percent = append(percent, g.percentWon(rules, deals[grade]))
		}
		t.Logf("%+v: greedy play wins %.1f%%", rules, percent)
		if percent[0] < 50 || percent[1] >= percent[0] || percent[2] >= percent[1] || percent[3] >= percent[2] || percent[3] > 2 {
			t.Errorf("under %+v greedy play does not win as the grades promise", rules)
		}
	}
}
