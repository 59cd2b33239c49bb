package cli

import (
	"errors"
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/files/record"
)

func TestWrongUsageNamesTheCause(t *testing.T) {
	for args, want := range map[string]string{
		"--nonsense":             "unknown flag: --nonsense",
		"slove":                  `"slove" is neither a command nor a file`,
		"replay --draw 2":        `"2" is not one of 1, 3`,
		"replay --draw":          "needs an argument",
		"replay --scoring poker": "vegas, standard, none",
		"replay --passes 2":      "unlimited, 1, 3, auto",
		"replay --jobs 0":        "1 or more",
		"solve --budget 10":      "with its unit",
		"solve --budget 0s":      "above zero",
		"replay --budget 1s":     "--budget is not a flag of replay",
		"solve --deal 1":         "--deal is not a flag of solve",
		"--json":                 "--json is not a flag of the window",
		"--deal 0":               "not a deal number from 1 to 999999999",
		"--deal 1 cli.go":        "the window opens one game",
		"cli.go deal.go":         "the window opens one game",
		"deal":                   "needs a deal number",
		"deal 1 1000000000":      `"1000000000" is not a deal number`,
		"deal 5-4":               "not a rising range",
	} {
		if r := run("1\n", strings.Fields(args)...); r.status != WrongUsage || r.out != "" || r.window != nil || !strings.Contains(r.err, want) {
			t.Errorf("harpan %s: %+v, want %q", args, r, want)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	run("", "--version").wantText(t, AllWell, "harpan 9.8.7\n")
	overview := run("", "--help")
	run("", "help").wantText(t, AllWell, overview.out)
	for _, c := range commands {
		help := run("", c.name, "-h")
		run("", "help", c.name).wantText(t, AllWell, help.out)
		if !strings.Contains(overview.out, c.summary) || !strings.Contains(help.out, "--whole-runs") || strings.Contains(help.out, "--deal") {
			t.Errorf("the help on %s is\n%s", c.name, help.out)
		}
	}
}

func TestHelpNamesEveryJSONField(t *testing.T) {
	for _, c := range commands {
		args := []string{c.name, "--json"}
		if c.name == "deal" {
			args = append(args, "1")
		}
		for field := range objects(t, run(nearlyWon(t), append(args, "--passes=unlimited")...))[0] {
			if field != "line" && !strings.Contains(c.fields, field) {
				t.Errorf("the help on %s does not name %q", c.name, field)
			}
		}
	}
}

func TestTheWindowOpensAloneOrOnADeal(t *testing.T) {
	for args, want := range map[string]Window{"": {}, "--deal 4711": {Deal: 4711}, "--deal=999,999,999": {Deal: game.MaxDealNumber}} {
		if r := run("", strings.Fields(args)...); r.status != AllWell || !reflect.DeepEqual(r.window, &want) {
			t.Errorf("harpan %s: %+v", args, r)
		}
	}
}

func TestRuleFlagsChangeOnlyWhatTheyName(t *testing.T) {
	usual := game.DefaultRules()
	casino := game.Rules{Draw: 1, Scoring: game.Vegas, Passes: 1, WholeRuns: true}
	for _, c := range []struct {
		own  game.Rules
		args string
		want game.Rules
	}{
		{usual, "--draw 1", game.Rules{Draw: 1, Passes: 3}},
		{usual, "--scoring standard", game.Rules{Draw: 3, Scoring: game.Standard}},
		{usual, "--passes 3 --scoring none", game.Rules{Draw: 3, Scoring: game.NoScoring, Passes: 3}},
		{usual, "--passes unlimited --whole-runs", game.Rules{Draw: 3, WholeRuns: true}},
		{game.Rules{Draw: 1, Scoring: game.Standard}, "--scoring vegas", game.Rules{Draw: 1, Passes: 3}},
		{casino, "--scoring standard", game.Rules{Draw: 1, Scoring: game.Standard, Passes: 1, WholeRuns: true}},
		{casino, "--passes auto --whole-runs=false", game.Rules{Draw: 1, Passes: 3}},
	} {
		if got := run("", strings.Fields(c.args)...).window.Rules(c.own); got != c.want {
			t.Errorf("%s makes %+v of %+v, want %+v", c.args, got, c.own, c.want)
		}
	}
}

func TestTheWindowOpensAFile(t *testing.T) {
	saved := savedGame(t)
	if r := run("", "--draw=3", fileWith(t, record.Format(saved))); r.window == nil || !reflect.DeepEqual(*r.window.Game, saved) {
		t.Errorf("a saved game: %+v", r)
	}
	if r := run("", "--draw=1", fileWith(t, "4711 : d d wf")); r.window == nil || r.window.Game.Rules.Draw != 1 || r.window.Game.Cursor != 3 {
		t.Errorf("a game line: %+v", r)
	}
	for text, want := range map[string]string{"": "no game", "4711 : d 33": `move 2 "33" is illegal`} {
		name := fileWith(t, text)
		if r := run("", name); r.status != Failed || r.window != nil || !strings.Contains(r.err, want) || !strings.Contains(r.err, name) {
			t.Errorf("%q: %+v", text, r)
		}
		if r := run("", "--no-terminal", name); r.window == nil || r.window.Problem == nil || !strings.Contains(r.window.Problem.Error(), want) {
			t.Errorf("%q from a file manager: %+v", text, r)
		}
	}
}

func TestAGameLineInAFileGetsThePlayersRules(t *testing.T) {
	own := game.Rules{Draw: game.DrawOne, Scoring: game.Standard}
	r := run("", fileWith(t, "1 : d d d d d wf"))
	if r.window == nil {
		t.Fatalf("it was refused under the commands' rules: %s", r.err)
	}
	opened := record.SettleRules(*r.window.Game, own)
	if _, err := game.Resume(opened); err != nil || opened.Rules != own || opened.Unknown != "" {
		t.Errorf("%+v, %v", opened, err)
	}
	if r := run("", "--draw=3", fileWith(t, "1 : d d d d d wf")); r.status != Failed {
		t.Errorf("with --draw 3 it is illegal whoever plays: %+v", r)
	}
	invitation := run("", fileWith(t, record.Invitation(opened.Deal, game.DefaultRules())))
	if got := record.SettleRules(*invitation.window.Game, own).Rules; got != game.DefaultRules() {
		t.Errorf("an invitation got the rules %+v", got)
	}
}

func TestAWindowThatCannotOpenFailsWithOneLine(t *testing.T) {
	var said strings.Builder
	status := Program{Err: &said, OpenWindow: func(Window) error { return errors.New("no display") }}.Run(nil)
	if status != Failed || said.String() != "harpan: no display\n" {
		t.Errorf("status %d, and %q", status, &said)
	}
}

func TestCheckDisplay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only X11 and Wayland can be missing")
	}
	t.Setenv("WAYLAND_SOCKET", "")
	for _, c := range []struct {
		x11, wayland string
		fine         bool
	}{{"", "", false}, {":harpan-test.0", "", false}, {"", "wayland-0", true}, {"localhost:10.0", "", true}} {
		t.Setenv("DISPLAY", c.x11)
		t.Setenv("WAYLAND_DISPLAY", c.wayland)
		if err := CheckDisplay(); (err == nil) != c.fine {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestDeal(t *testing.T) {
	cards := func(n game.DealNumber) string {
		all := n.Deal().Cards()
		return game.FormatCards(all[:])
	}
	run("", "deal", "4711", "999999998-999999999").wantText(t, AllWell, cards(4711)+"\n"+cards(999999998)+"\n"+cards(999999999)+"\n")
	run("", "deal", "--json", "7").wantText(t, AllWell, `{"number":7,"cards":"`+cards(7)+"\"}\n")
}

type closedOutput struct{}

func (closedOutput) Write([]byte) (int, error) { return 0, os.ErrClosed }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	for _, args := range []string{"deal 1", "deal 1-999999999", "replay", "replay --json", "--help"} {
		var said strings.Builder
		p := Program{In: strings.NewReader(strings.Repeat("1\n", 2*lookAhead)), Out: closedOutput{}, Err: &said}
		if status := p.Run(strings.Fields(args)); status != Failed || said.String() != "harpan: "+os.ErrClosed.Error()+"\n" {
			t.Errorf("harpan %s: status %d, and %q", args, status, &said)
		}
	}
}
