package puzzle

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"harpan/game"
)

// lessonDeals has a line for each variant of the rules and each of its themes: a [Heading], and then deals that have a
// puzzle of that theme, easiest first. Some themes come up in one deal of five hundred, too seldom to look for while a player waits.
//
//go:embed lessons.txt
var lessonDeals string

// Heading names a theme under some rules. Scoring makes no difference to a puzzle.
func (t Theme) Heading(rules game.Rules) string {
	runs := "any"
	if rules.WholeRuns {
		runs = "whole"
	}
	return fmt.Sprintf("draw %v, passes %v, runs %s, %s:", rules.Draw, rules.Passes, runs, t)
}

// Deals returns some deals on which [On] finds the theme, easiest first.
func (t Theme) Deals(rules game.Rules) (deals []game.Deal) {
	for line := range strings.Lines(lessonDeals) {
		if numbers, found := strings.CutPrefix(line, t.Heading(rules)); found {
			for number := range strings.FieldsSeq(numbers) {
				deal, _ := game.ParseDeal(number) // it is tested
				deals = append(deals, deal)
			}
		}
	}
	return deals
}

// Among returns the first of the puzzles that has the theme.
func (t Theme) Among(puzzles []Puzzle) (Puzzle, bool) {
	i := slices.IndexFunc(puzzles, func(p Puzzle) bool { return p.Theme() == t })
	if i < 0 {
		return Puzzle{}, false
	}
	return puzzles[i], true
}

// ThemeOf returns the theme that legal moves show by taking a card back down or by splitting a run, if they do either.
func ThemeOf(v game.View, moves []game.Move) (Theme, bool) {
	t := tableOf(v)
	for _, m := range moves {
		switch {
		case m.From.IsFoundation():
			return TakeBack, true
		case t.splitsRun(m):
			return SplitRun, true
		}
		t.play(m)
	}
	return "", false
}
