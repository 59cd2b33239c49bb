// Command generate writes the lessons' deals to standard output, in a few minutes.
// Run it again when a change to the search makes the tests of the lessons fail:
//
//	go run ./internal/engine/puzzle/generate > lessons.new && mv lessons.new internal/engine/puzzle/lessons.txt
package main

import (
	"cmp"
	"fmt"
	"log"
	"slices"
	"strings"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/puzzle"
)

const (
	// firstDeal is far from the numbers that people type.
	firstDeal game.DealNumber = 738_400_001
	// perTheme is a position to play through, and puzzles for taking the lesson twice.
	perTheme = 7
	// Puzzles of a common theme are picked from this many.
	mostCandidates = 3 * perTheme
)

func main() {
	for _, rules := range daily.Variants() {
		found := candidates(rules)
		for _, theme := range puzzle.Themes(rules) {
			words := []string{theme.Heading(rules)}
			for _, p := range easiest(found[theme]) {
				words = append(words, p.Deal.String())
			}
			if _, err := fmt.Println(strings.Join(words, " ")); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func candidates(rules game.Rules) map[puzzle.Theme][]puzzle.Puzzle {
	themes, found := puzzle.Themes(rules), map[puzzle.Theme][]puzzle.Puzzle{}
	lacking := func(t puzzle.Theme) bool { return len(found[t]) < perTheme }
	for number := firstDeal; slices.ContainsFunc(themes, lacking); number++ {
		all := puzzle.On(number.Deal(), rules)
		for _, theme := range themes {
			if p, has := theme.Among(all); has && len(found[theme]) < mostCandidates {
				found[theme] = append(found[theme], p)
			}
		}
	}
	return found
}

// easiest puts a card to turn up first, since that shows a theme most plainly.
func easiest(all []puzzle.Puzzle) []puzzle.Puzzle {
	slices.SortStableFunc(all, func(a, b puzzle.Puzzle) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(len(a.Solution), len(b.Solution)))
	})
	if i := slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.Goal.Aim == puzzle.TurnUp }); i > 0 {
		first := all[i]
		all = slices.Insert(slices.Delete(all, i, i+1), 0, first)
	}
	return all[:perTheme]
}
