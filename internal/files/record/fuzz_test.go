package record_test

import (
	"reflect"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/files/record"
)

// wantStable checks that a game which was read is the same after it is saved.
func wantStable(t *testing.T, r game.Record) {
	t.Helper()
	if len(r.Moves) == 0 {
		r.Moves = nil
	}
	text := record.Format(r)
	if again, err := record.ParseGame(text); err != nil || !reflect.DeepEqual(again, r) {
		t.Fatalf("%+v\nwas saved as\n%sand came back as %+v, %v", r, text, again, err)
	}
}

func FuzzFormats(f *testing.F) {
	text, r := sample(f)
	result := record.ResultText("Hi!", record.Result{Cards: 52, Score: 208, Moves: 118, Help: record.Undo}, r.Deal, r.Rules, record.WordingFor("en"))
	for _, seed := range []string{text, text + text, text[:300] + text, record.OneLine(r), result} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		games, _ := record.ParseGames(text)
		if r, err := record.ParseInvitation(text); err == nil {
			games = append(games, r)
		}
		for _, r := range record.Salvage(text) {
			if _, err := game.Resume(r); err != nil {
				t.Fatal(err)
			}
			games = append(games, r)
		}
		for _, r := range games {
			wantStable(t, r)
		}
		if outline, err := record.Skim(text); err == nil && outline.ID == "" {
			t.Fatal("a game without an id was skimmed")
		}
		if want, ok := record.ParseResult(text[max(record.FindLastResult(text), 0):], r.Rules.Scoring); ok {
			_, written, _ := strings.Cut(record.ResultText("Hej!", want, r.Deal, r.Rules, record.WordingFor("sv")), "\n")
			if got, ok := record.ParseResult(written, r.Rules.Scoring); !ok || got != want {
				t.Fatalf("%+v came back as %+v", want, got)
			}
		}
	})
}
