package cli

import (
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/engine/grade"
)

func TestGradeIsOfTheDealWhateverWasPlayed(t *testing.T) {
	got := objects(t, run(wasted(0)+wasted(24), append(casino, "grade", "--json")...))
	for _, o := range got {
		wantFields(t, o, object{"grade": "easy", "wins": got[0]["wins"], "tries": float64(grade.Tries)})
	}
}

func TestGradeNamesEveryGrade(t *testing.T) {
	var deals strings.Builder
	for n := range game.DealNumber(40) {
		deals.WriteString(lineOf((n + 1).Deal(), nil))
	}
	r := run(deals.String(), "grade", "--draw=1", "--passes=unlimited")
	for _, want := range []string{"easy: simulated players won ", "medium: ", "hard: ", "expert: it can be won, ", "impossible: "} {
		if !strings.Contains(r.out, want) {
			t.Errorf("no %q in %+v", want, r)
		}
	}
	if r := run(deals.String(), "grade", "--json", "--budget=1ns"); r.status != AllWell || !strings.Contains(r.out, `"grade":"unknown"`) {
		t.Errorf("with a spent budget: %+v", r)
	}
}
