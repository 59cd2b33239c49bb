package daily

import "harpan/game"

// Variants returns the twelve sets of rules that differ in play, with no
// scoring. Their order is that of the table's columns, and must never change.
func Variants() []game.Rules {
	var variants []game.Rules
	for _, draw := range []game.Draw{game.DrawOne, game.DrawThree} {
		for _, wholeRuns := range []bool{false, true} {
			for _, passes := range []game.Passes{game.UnlimitedPasses, game.ThreePasses, game.OnePass} {
				variants = append(variants, game.Rules{Draw: draw, Scoring: game.NoScoring, Passes: passes, WholeRuns: wholeRuns})
			}
		}
	}
	return variants
}
