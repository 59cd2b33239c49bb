package cli

import (
	"fmt"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
)

// nearlyWon is a game line in Draw 3 with unlimited passes.
func nearlyWon(t *testing.T) string {
	t.Helper()
	s := testdeals.Sample(t)[0]
	return lineOf(s.Deal, s.Moves[:len(s.Moves)-3])
}

func TestSolveWinsFromThePositionGiven(t *testing.T) {
	s := testdeals.Sample(t)[0]
	start := strings.TrimSpace(lineOf(s.Deal, s.Moves[:20]))
	got := objects(t, run(start, "solve", "--json", "--passes=unlimited"))[0]
	wantFields(t, got, object{"verdict": "win"})
	wantFields(t, objects(t, run(fmt.Sprint(start, " ", got["moves"]), "replay", "--json", "--passes=unlimited"))[0], object{"won": true})
	if r := run(nearlyWon(t)+lineOf(s.Deal, s.Moves), "solve", "--passes=unlimited"); !strings.HasPrefix(r.out, "line 1: can be won in 3 moves with draw 3 and unlimited passes: ") ||
		!strings.HasSuffix(r.out, "line 2: already won\n") {
		t.Errorf("for people: %+v", r)
	}
}

// wasted is a deal whose cards come in the order that they go up, with draws that bury them in the waste.
func wasted(draws int) string {
	const columns = "KC KD QC KH QD JC KS QH JD TC QS JH TD 9C 8C JS TH 9D 8D 8H 7C TS 9H 9S 8S 7D 7H 7S "
	const stock = "AC 2C 3C 4C 5C 6C AD 2D 3D 4D 5D 6D AH 2H 3H 4H 5H 6H AS 2S 3S 4S 5S 6S"
	return columns + stock + " : " + strings.Repeat("d ", draws) + "\n"
}

var casino = []string{"--draw=1", "--passes=1"}

func TestSolveProvesALoss(t *testing.T) {
	run(wasted(24), append(casino, "solve", "--json")...).wantText(t, AllWell, `{"line":1,"verdict":"loss","moves":""}`+"\n")
	run(wasted(24), append(casino, "solve")...).wantText(t, AllWell, "line 1: cannot be won with draw 1 and 1 pass\n")
	run("1", "solve", "--whole-runs").wantText(t, AllWell, "line 1: cannot be won with draw 3, 3 passes and whole runs only\n")
}

func TestReviewNamesTheMoveAfterWhichSolveFindsNoWin(t *testing.T) {
	got := objects(t, run(wasted(24), append(casino, "review", "--json")...))[0]
	wantFields(t, got, object{"verdict": "win", "lost_at_proven": true, "par": 52.0, "par_proven": true})
	lostAt, _ := got["lost_at"].(float64)
	around := objects(t, run(wasted(int(lostAt)-1)+wasted(int(lostAt)), append(casino, "solve", "--json")...))
	wantFields(t, around[0], object{"verdict": "win"})
	wantFields(t, around[1], object{"verdict": "loss"})
	wantFields(t, objects(t, run(fmt.Sprint(strings.TrimSpace(wasted(0)), got["par_moves"]), append(casino, "replay", "--json")...))[0], object{"foundation": 52.0})

	want := fmt.Sprintf("line 1: with draw 1 and 1 pass, the deal could be won, until move %v (d) lost it\n  the game     0 cards on the foundations, -52 kr\n  par          52 cards: ", lostAt)
	if r := run(wasted(24), append(casino, "review")...); !strings.HasPrefix(r.out, want) {
		t.Errorf("for people: %+v", r)
	}
}

func TestReviewOfAGameThatIsNotLost(t *testing.T) {
	got := objects(t, run(nearlyWon(t), "review", "--json", "--passes=unlimited"))[0]
	wantFields(t, got, object{"verdict": "win", "lost_at": nil, "lost_at_proven": true, "par": 52.0})
}

func TestASpentBudgetIsNoFault(t *testing.T) {
	var deals strings.Builder
	for n := range game.DealNumber(30) {
		deals.WriteString(lineOf((n + 1).Deal(), nil))
	}
	for _, name := range []string{"solve", "review"} {
		r := run(deals.String(), name, "--json", "--budget=1ns")
		if r.status != AllWell || len(objects(t, r)) != 30 || !strings.Contains(r.out, `"verdict":"unknown"`) {
			t.Errorf("%s: %+v", name, r)
		}
	}
}
