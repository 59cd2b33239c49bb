package cli

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"harpan/game"
)

func TestABoardGetsTheAnswerOfItsDeal(t *testing.T) {
	names, _ := filepath.Glob("../files/importer/testdata/boards/*") // the pattern is well formed
	want := objects(t, run("4711", "solve", "--json", "--draw", "1"))[0]
	delete(want, "line")
	answers := objects(t, run("", append([]string{"solve", "--json", "--draw", "1"}, names...)...))
	if len(answers) != len(names) {
		t.Fatalf("%d boards got %d answers", len(names), len(answers))
	}
	for i, name := range names {
		wantFields(t, answers[i], want)
		if r := run("", name); r.window == nil || r.window.Game.Deal.Cards() != game.DealNumber(4711).Deal().Cards() {
			t.Errorf("the window does not open %s: %s", name, r.err)
		}
	}
}

func TestAMailGetsOneAnswer(t *testing.T) {
	r := run("", "replay", "--json", "../files/importer/testdata/texts/game-in-mail.txt")
	if answers := objects(t, r); r.status != AllWell || len(answers) != 1 || answers[0]["played"] != 22.0 {
		t.Errorf("%+v", r)
	}
}

// All that a run allocates is a bound on what it holds at once.
func TestTheLongestLineTakesLittleMemory(t *testing.T) {
	line := "1:" + strings.Repeat("d ", game.MaxLineSize/2-1)
	for _, command := range []string{"replay", "hint"} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		r := run(line, command, "--scoring", "none")
		runtime.ReadMemStats(&after)
		if megabytes := (after.TotalAlloc - before.TotalAlloc) / 1e6; r.status != AllWell || megabytes >= 100 {
			t.Errorf("%s allocated %d MB: %s", command, megabytes, r.err)
		}
	}
}
