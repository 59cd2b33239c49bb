package search

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// The counts of boards and the worths show changes that leave the moves of these few games alone.
func TestTheFingerprintIsThatOfThisSearch(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, rules := range []game.Rules{
		game.DefaultRules(),
		{Draw: game.DrawThree, Passes: game.ThreePasses, WholeRuns: true},
		{Draw: game.DrawThree, Scoring: game.Standard},
		{Draw: game.DrawOne, Scoring: game.Standard},
		{Draw: game.DrawOne, Passes: game.ThreePasses},
		{Draw: game.DrawOne, Passes: game.OnePass},
	} {
		s := New(value.For(rules))
		b := board.Of(game.NewPosition(game.DealNumber(2).Deal(), rules).View())
		for world := b.Guess(rand.NewPCG(1, 0)); ; world.Show(&b) {
			quick := s.Glance(&b)
			best, _ := s.Choose(t.Context(), &b, s.Candidates(&b))
			fmt.Fprintln(sum, quick.worth, best.worth, best.Steps, s.looked)
			b = best.Board
			if b.Awaited == board.Nowhere {
				break
			}
		}
	}
	if got := sum.Sum32(); got != fingerprint {
		t.Errorf("the search or a network has changed: set fingerprint to %#x, which renews the caches", got)
	}
}

func TestTheVersionFollowsTheNetworkAndTheEffort(t *testing.T) {
	casino, threePasses := game.Rules{Draw: game.DrawOne, Passes: game.OnePass}, game.Rules{Draw: game.DrawOne, Passes: game.ThreePasses}
	before := Version(casino)
	if Version(threePasses) == before {
		t.Error("two networks with the same effort have the same version")
	}
	defer func(usual Effort) { drawOne = usual }(drawOne)
	drawOne.final.horizon++
	if Version(casino) == before {
		t.Error("another effort has the same version")
	}
}
