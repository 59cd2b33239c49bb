//go:build long

package puzzle_test

import (
	"testing"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/puzzle"
)

func TestLongEveryPuzzleIsSound(t *testing.T) {
	for _, rules := range daily.Variants() {
		count := 300
		if rules.Draw == game.DrawThree && rules.Passes == game.ThreePasses && !rules.WholeRuns {
			count = 5000
		}
		all, dealsWithOne := survey(t, rules, 1_000_001, count)
		themes, aims, levels := map[puzzle.Theme]int{}, map[puzzle.Aim]int{}, map[puzzle.Level]int{}
		for _, p := range all {
			themes[p.Theme()]++
			aims[p.Goal.Aim]++
			levels[p.Level]++
		}
		t.Logf("%+v: %d of %d deals, %d puzzles: %v %v %v", rules, dealsWithOne, count, len(all), themes, aims, levels)
		if dealsWithOne == 0 {
			t.Errorf("%+v has no puzzles", rules)
		}
	}
}

func TestLongEveryDealOfTheLessonsHasItsTheme(t *testing.T) { checkLessons(t, 100) }
