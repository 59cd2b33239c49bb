package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/puzzle"
)

// survey checks every puzzle of some deals, and returns them with the number of deals that had one.
func survey(t *testing.T, rules game.Rules, first game.DealNumber, count int) (all []puzzle.Puzzle, dealsWithOne int) {
	t.Helper()
	random := rand.New(rand.NewPCG(uint64(first), 0))
	for i := range count {
		found := puzzle.On((first + game.DealNumber(i)).Deal(), rules)
		for _, p := range found {
			check(t, p, random)
		}
		all, dealsWithOne = append(all, found...), dealsWithOne+min(len(found), 1)
	}
	return all, dealsWithOne
}

func TestOneDealInTenHasASoundPuzzle(t *testing.T) {
	const count = 60
	if _, dealsWithOne := survey(t, game.DefaultRules(), 1, count); 10*dealsWithOne < count {
		t.Errorf("only %d of %d deals have a puzzle", dealsWithOne, count)
	}
}

func checkLessons(t *testing.T, dealsOfEach int) {
	t.Helper()
	const demonstrationAndThree = 4
	random := rand.New(rand.NewPCG(1, 0))
	for _, rules := range daily.Variants() {
		for _, theme := range puzzle.Themes(rules) {
			deals := theme.Deals(rules)
			if len(deals) < demonstrationAndThree {
				t.Fatalf("%s has only %v", theme.Heading(rules), deals)
			}
			for _, deal := range deals[:min(len(deals), dealsOfEach)] {
				p, found := theme.Among(puzzle.On(deal, rules))
				if !found {
					t.Fatalf("%s deal %v has no such puzzle: see generate/main.go", theme.Heading(rules), deal)
				}
				check(t, p, random)
			}
		}
	}
}

func TestEveryThemeHasALessonUnderEveryVariant(t *testing.T) { checkLessons(t, 1) }

// These were worked through by hand. They also show that every machine finds the same puzzle.
func TestKnownPuzzles(t *testing.T) {
	for deal, want := range map[game.DealNumber]string{
		45:  "{cards 1} {count_stock 7D 7H} 4 [d d w6 w2 d d d d d d w2 wf]",
		58:  "{win 0} {take_back JC TD} 2 [C2 w2 w5 wf 5f 2f 2f 2f 5f 5f 3f 5f 3f 5f wf 1f 1f 2f]",
		431: "{turn_up 0} {choose_king KD KC} 3 [42 d d d d d w4 34x10]",
		446: "{turn_up 0} {hold_back 7S 6D} 1 [d w6 46x4]",
	} {
		var got []string
		for _, p := range puzzle.On(deal.Deal(), game.DefaultRules()) {
			got = append(got, fmt.Sprint(p.Goal, p.Point, p.Level, p.Solution))
			check(t, p, rand.New(rand.NewPCG(1, 0)))
		}
		if !slices.Contains(got, want) {
			t.Errorf("deal %d has %q, want %s", deal, got, want)
		}
	}
}

func TestPuzzlesInAGameLieAlongItsMoves(t *testing.T) {
	rules, random, count := game.Rules{Draw: game.DrawThree, Scoring: game.Standard}, rand.New(rand.NewPCG(1, 0)), 0
	for n := range game.DealNumber(12) {
		g := game.New((n + 1).Deal(), rules)
		for g.MoveCount() < 120 && g.Play(greedyMove(g.Position())) == nil {
			continue
		}
		for _, p := range puzzle.In(g.Deal(), rules, g.Moves()) {
			count++
			check(t, p, random)
			if !slices.Equal(p.Moves, g.Moves()[:len(p.Moves)]) {
				t.Errorf("%v is no part of the game %v", p.Moves, g.Moves())
			}
		}
	}
	if count == 0 {
		t.Error("no game had a puzzle")
	}
}

func TestThemeOfMoves(t *testing.T) {
	for _, theme := range []puzzle.Theme{puzzle.SplitRun, puzzle.TakeBack, puzzle.HoldBack} {
		rules := game.DefaultRules()
		p, _ := theme.Among(puzzle.On(theme.Deals(rules)[0], rules))
		if got, found := puzzle.ThemeOf(p.Start, p.Solution); found == (theme == puzzle.HoldBack) || found && got != theme {
			t.Errorf("%v, of the theme %v, shows %q", p.Solution, theme, got)
		}
	}
}

func BenchmarkOn(b *testing.B) {
	number := game.DealNumber(0)
	for b.Loop() {
		number++
		puzzle.On(number.Deal(), game.DefaultRules())
	}
}
