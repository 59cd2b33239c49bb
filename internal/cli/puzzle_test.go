package cli

import (
	"strings"
	"testing"
)

func TestPuzzleOfADealIsFoundAgainInItsGame(t *testing.T) {
	want := object{"goal": "turn_up", "count": 0.0, "solution": "42 d d d d d w4 34x10", "theme": "choose_king", "level": 3.0}
	got := objects(t, run("431\n", "puzzle", "--json"))[0]
	wantFields(t, got, want)
	line, _ := got["game"].(string)
	want["game"] = line
	wantFields(t, objects(t, run(line+"\n", "puzzle", "--json"))[0], want)
	if r := run(line+"\n", "puzzle"); !strings.Contains(r.out, "turn up a card (level 3)\n  after: "+line+"\n  solution (choose king): 42 d") {
		t.Errorf("for people: %+v", r)
	}
}

func TestGameWithoutAPuzzleHasEveryFieldAndIsNoError(t *testing.T) {
	r := run("431 : d\n", "puzzle", "--json")
	wantFields(t, objects(t, r)[0], object{"game": "", "goal": "", "count": 0.0, "solution": "", "theme": "", "level": 0.0})
	if r.status != AllWell || !strings.Contains(run("431 : d\n", "puzzle").out, "no puzzle found") {
		t.Errorf("%+v", r)
	}
}
