package cli

import (
	"bufio"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/testdeals"
)

func TestReplayShowsTheTable(t *testing.T) {
	run("4711 : 53 d d wf\n", "replay", "--draw", "1").wantText(t, AllWell, `line 1: 4 moves, 1 card on the foundations, -47 kr
  stock        22 cards, 2 turn-overs left
  waste        5S
  foundations  AC
  column 1     KH
  column 2     ## 4C
  column 3     ## ## JS TH
  column 4     ## ## ## JD
  column 5     ## ## ## 4D
  column 6     ## ## ## ## ## 8H
  column 7     ## ## ## ## ## ## 9D
`)
}

func TestReplayFollowsTheRuleFlags(t *testing.T) {
	for flags, score := range map[string]float64{"--draw=1": -47, "--draw=1 --scoring=standard": 15, "--scoring none --draw 1": 0} {
		got := objects(t, run("4711 : 53 d d wf", strings.Fields(flags+" replay --json")...))[0]
		wantFields(t, got, object{"played": 4.0, "score": score, "foundation": 1.0, "won": false})
	}
	for flags, played := range map[string]float64{"": 26, "--passes=1": 8, "--passes=unlimited": 40, "--scoring=standard": 40} {
		got := objects(t, run("1:"+strings.Repeat("d ", 40), strings.Fields("replay --json "+flags)...))[0]
		wantFields(t, got, object{"played": played})
	}
}

func TestReplayOfWonGames(t *testing.T) {
	for _, s := range testdeals.Sample(t) {
		got := objects(t, run(lineOf(s.Deal, s.Moves), "replay", "--json", "--passes=unlimited", "--draw", s.Draw.String()))[0]
		wantFields(t, got, object{"played": float64(len(s.Moves)), "score": 208.0, "foundation": 52.0, "won": true})
	}
}

func TestBadLinesAreNamedAndTheRestAnswered(t *testing.T) {
	input := "\ufeff# a comment\r\n\r\n4711 : d Cf d\r\n4711 : d xx\r\n" + strings.Repeat("d", game.MaxLineSize+1) + "\n1"
	run(input, "replay", "--json").wantText(t, Failed,
		`{"line":3,"error":"line 3: move 2 \"Cf\" is illegal: the card is already on that pile","played":1,"score":-52,"foundation":0,"won":false}
{"line":4,"error":"line 4: move 2 \"xx\" is no move: write d, or a source (w, 1-7, C, D, H, S), a destination (1-7, f) and, for several cards, x and their number"}
{"line":5,"error":"line 5: the text is too large: the limit for a line is 1048576 bytes"}
{"line":6,"played":0,"score":-52,"foundation":0,"won":false}
`)
	r := run(input, "replay")
	if r.status != Failed || strings.Count(r.err, "harpan: line ") != 3 || !strings.Contains(r.out, "line 3: 1 move,") || !strings.Contains(r.out, "line 6: 0 moves,") {
		t.Errorf("for people: %+v", r)
	}
}

func TestOtherCommandsDoNotAnswerAnIllegalGame(t *testing.T) {
	for _, c := range commandsOnGames("replay") {
		run("4711 : 33", c.name, "--json").wantText(t, Failed, `{"line":1,"error":"line 1: move 1 \"33\" is illegal: the card is already on that pile"}`+"\n")
	}
}

func TestFilesAreReadInTurnAndSavedGamesKeepTheirRules(t *testing.T) {
	saved, missing := fileWith(t, record.Format(savedGame(t))), filepath.Join(t.TempDir(), "missing")
	r := run("4711 : d\n", "replay", "--json", "--scoring=vegas", saved, missing, t.TempDir(), "-")
	got := objects(t, r)
	if len(got) != 2 || r.status != Failed || !strings.Contains(r.err, missing) || strings.Count(r.err, "\n") != 2 {
		t.Fatalf("got %+v", r)
	}
	wantFields(t, got[0], object{"file": saved, "played": 3.0, "score": 10.0})
	wantFields(t, got[1], object{"line": 1.0, "played": 1.0, "score": -52.0})
}

func TestNoInputIsNoFault(t *testing.T) {
	for _, c := range commandsOnGames() {
		if r := run("\n# nothing\n", c.name); r != (result{}) {
			t.Errorf("%s: %+v", c.name, r)
		}
	}
}

func TestALineIsAnsweredBeforeTheNextIsSent(t *testing.T) {
	in, ask := io.Pipe()
	replies, out := io.Pipe()
	status := make(chan Status)
	go func() { status <- Program{In: in, Out: out, Err: io.Discard}.Run([]string{"replay", "--json"}) }()
	answers := bufio.NewScanner(replies)
	for line, want := range map[string]string{"1\n": `"played":0`, "2:d\r\n": `"played":1`} {
		if _, err := io.WriteString(ask, line); err != nil || !answers.Scan() || !strings.Contains(answers.Text(), want) {
			t.Fatalf("%q is answered %q: %v", line, answers.Text(), err)
		}
	}
	ask.Close()
	if <-status != AllWell {
		t.Error("the run failed")
	}
}
