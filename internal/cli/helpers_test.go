package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"harpan/game"
)

// result is all that one run of the program did.
type result struct {
	status   Status
	out, err string
	window   *Window
}

func run(input string, args ...string) result {
	var out, err strings.Builder
	var r result
	r.status = Program{Version: "9.8.7", In: strings.NewReader(input), Out: &out, Err: &err, OpenWindow: func(w Window) error {
		r.window = &w
		return nil
	}}.Run(args)
	r.out, r.err = out.String(), err.String()
	return r
}

func (r result) wantText(t *testing.T, status Status, out string) {
	t.Helper()
	if r.status != status || r.out != out {
		t.Errorf("status %d and\n%s\nwant %d and\n%s\nstandard error: %s", r.status, r.out, status, out, r.err)
	}
}

type object map[string]any

func objects(t *testing.T, r result) []object {
	t.Helper()
	var all []object
	for line := range strings.Lines(r.out) {
		var o object
		if err := json.Unmarshal([]byte(line), &o); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		all = append(all, o)
	}
	if len(all) == 0 {
		t.Fatalf("no answer: %+v", r)
	}
	return all
}

func wantFields(t *testing.T, got, want object) {
	t.Helper()
	for name, value := range want {
		if has, ok := got[name]; !ok || has != value {
			t.Errorf("%q is not %#v in %v", name, value, got)
		}
	}
}

func lineOf(d game.Deal, moves []game.Move) string {
	return d.String() + " : " + game.FormatMoves(moves) + "\n"
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "spel på prov.harpan")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

// savedGame has three moves played and one undone, in Draw 1 with standard scoring.
func savedGame(t *testing.T) game.Record {
	t.Helper()
	deal, moves, err := game.ParseLine("4711 : d d wf 53")
	if err != nil {
		t.Fatal(err)
	}
	return game.Record{Facts: game.Facts{ID: game.NewID()}, Rules: game.Rules{Draw: 1, Scoring: game.Standard}, Deal: deal, Moves: moves, Cursor: 3}
}

// commandsOnGames returns the commands that read games, apart from those named.
func commandsOnGames(except ...string) []command {
	return slices.DeleteFunc(slices.Clone(commands), func(c command) bool { return c.operands != "[FILE...]" || slices.Contains(except, c.name) })
}
