package daily

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/engine/solver"
)

func dealOn(year int, month time.Month, day int, rules game.Rules) game.DealNumber {
	return Deal{DateOf(time.Date(year, month, day, 0, 0, 0, 0, time.UTC)), Classic}.Number(rules)
}

// These values are promises to players. If the test fails, mend the code.
func TestDealsNeverChange(t *testing.T) {
	for table, want := range map[string]string{
		classicTable: "d575091570821ae800af56edabed1bb060c9fe8f6d9c1759f7463932b9bcb6af",
		easyTable:    "1fc3f493a067e73f854819cf283caf6b11bb6027db5f5d102b3e7a5e7cb909c2",
	} {
		entries := strings.Fields(table)
		if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(entries, " ")))); sum != want || len(entries) != Days*len(Variants()) {
			t.Errorf("a table has %d entries and the checksum %s", len(entries), sum)
		}
	}
	var got []game.DealNumber
	for _, passes := range []game.Passes{game.OnePass, game.ThreePasses, game.UnlimitedPasses} {
		for _, draw := range []game.Draw{game.DrawOne, game.DrawThree} {
			got = append(got,
				dealOn(2027, time.June, 6, game.Rules{Draw: draw, Passes: passes}),
				dealOn(2034, time.December, 31, game.Rules{Draw: draw, Passes: passes, WholeRuns: true}))
		}
	}
	if want := "[867365955 839571925 765489050 568920722 851703237 452430621 89505277 859203398 517430591 571912106 898596316 677651852]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestEasyDealsNeverChange(t *testing.T) {
	var got []game.DealNumber
	for i, rules := range Variants() {
		got = append(got, Deal{Date(i * 300), Easy}.Number(rules))
	}
	if want := "[842684805 719887611 544027288 456943738 239839716 609901800 157979096 92423 78882761 479490263 858089256 498734555]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestNoEasyDealIsAnyOtherDailyDeal(t *testing.T) {
	uses := map[game.DealNumber]int{}
	var easy []game.DealNumber
	for _, rules := range Variants() {
		for d, n := range All(Days-1, rules) {
			uses[n]++
			if d.Kind == Easy {
				easy = append(easy, n)
			}
		}
	}
	for _, n := range easy {
		if uses[n] != 1 {
			t.Errorf("deal %d is in the tables %d times", n, uses[n])
		}
	}
	if len(easy) != Days*len(Variants()) {
		t.Errorf("there are %d easy deals", len(easy))
	}
}

func TestScoringMakesNoDifference(t *testing.T) {
	rules := game.DefaultRules()
	want := dealOn(2028, time.February, 29, rules)
	for _, rules.Scoring = range []game.Scoring{game.Standard, game.NoScoring} {
		if got := dealOn(2028, time.February, 29, rules); got != want {
			t.Errorf("%v: got %d, want %d", rules.Scoring, got, want)
		}
	}
}

func TestTheTableRepeatsInBothDirections(t *testing.T) {
	rules := game.DefaultRules()
	first := dealOn(2026, time.December, 1, rules)
	for _, rounds := range []int{-150, -1, 1, 700} {
		if got := dealOn(2026, time.December, 1+rounds*Days, rules); got != first {
			t.Errorf("after %d rounds: got %d, want %d", rounds, got, first)
		}
	}
	if dealOn(2026, time.November, 30, rules) != dealOn(2026, time.December, Days, rules) {
		t.Error("the day before the table is not its last")
	}
	if dealOn(2026, time.December, 2, rules) == first {
		t.Error("two days in a row have the same deal")
	}
}

func checkWinnable(t *testing.T, everyDays int) {
	t.Helper()
	for day := 1; day <= Days; day += everyDays {
		for _, rules := range Variants() {
			n := dealOn(2026, time.December, day, rules)
			if v := solver.Decide(t.Context(), game.NewPosition(n.Deal(), rules), solver.Limits{Nodes: 10_000_000}); v != solver.Win {
				t.Errorf("day %d under %+v: deal %d is a %v", day, rules, n, v)
			}
		}
	}
}

func TestSomeDealsAreWinnable(t *testing.T) { checkWinnable(t, 199) }

func checkEasy(t *testing.T, everyDays Date) {
	t.Helper()
	for date := First; date < Days; date += everyDays {
		for _, rules := range Variants() {
			n := Deal{date, Easy}.Number(rules)
			if r := grade.Of(t.Context(), n.Deal(), rules, solver.Limits{Nodes: 1}); r.Grade != grade.Easy {
				t.Errorf("%v under %+v: deal %d is %v", date, rules, n, r.Grade)
			}
		}
	}
}

func TestSomeEasyDealsAreEasy(t *testing.T) { checkEasy(t, 397) }
