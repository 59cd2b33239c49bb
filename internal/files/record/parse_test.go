package record_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
)

func sample(t testing.TB) (string, game.Record) {
	text, err := os.ReadFile("testdata/format-1.harpan")
	if err != nil {
		t.Fatal(err)
	}
	r, err := record.ParseGame(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return string(text), r
}

func TestFormatOneIsReadForEver(t *testing.T) {
	text, r := sample(t)
	want := game.Facts{
		ID: "Q7XK2M4TB6WZC3HD", Origin: game.DailyDeal, Day: "2026-03-01", Played: 93500 * time.Millisecond,
		Started: time.Date(2026, 3, 1, 18, 30, 0, 250e6, time.UTC), UsedUndo: true,
	}
	if r.Facts != want || r.Rules != game.DefaultRules() || r.Deal != game.DealNumber(4711).Deal() ||
		len(r.Moves) != 24 || r.Cursor != 22 || !slices.Equal(r.Linked, []int{6}) {
		t.Errorf("read as %+v", r)
	}
	if _, err := game.Resume(r); err != nil || record.Format(r) != text {
		t.Errorf("%v; written as\n%s", err, record.Format(r))
	}
}

func TestAGameOfAnyLengthIsReadBack(t *testing.T) {
	r := record.Chosen(game.DealNumber(1).Deal(), game.Rules{Draw: game.DrawOne}, slices.Repeat([]game.Move{game.StockClick()}, game.MaxLineSize/2+1))
	if got, err := record.ParseGames(record.Format(r)); err != nil || len(got) != 1 || got[0].Cursor != r.Cursor {
		t.Errorf("%d games, %v", len(got), err)
	}
}

func TestAFileOfGamesHoldsNothingElse(t *testing.T) {
	text, _ := sample(t)
	if games, err := record.ParseGames(text + "\n# a comment\r\n" + text); err != nil || len(games) != 2 {
		t.Errorf("two games gave %d, %v", len(games), err)
	}
	for text, want := range map[string]error{
		"": record.ErrNoGame, "Hej!\n" + text: record.ErrNoGame, text + "4711\n": record.ErrNoGame,
		text[:300] + "\n" + text: record.ErrCutOff, text + "Harpan game, format 2\n{}": record.ErrNewerVersion,
	} {
		if _, err := record.ParseGames(text); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", text, err, want)
		}
	}
}

func TestUnknownKeysAreKept(t *testing.T) {
	text, _ := sample(t)
	r, err := record.ParseGame(strings.Replace(text, "origin:", "Mood: very\n  calm\norigin:", 1))
	if want := strings.Replace(text, "\nend\n", "\nmood: very calm\nend\n", 1); err != nil || record.Format(r) != want {
		t.Errorf("%v\n%s", err, record.Format(r))
	}
}

func TestSalvageKeepsEveryWholeMove(t *testing.T) {
	text, whole := sample(t)
	dealKnown, movesStart := strings.Index(text, "cards:"), strings.Index(text, "moves: ")+len("moves: ")
	for cut := range len(text) {
		games := record.Salvage(text[:cut])
		if cut < dealKnown {
			if len(games) > 0 {
				t.Fatalf("%q gave %+v", text[:cut], games)
			}
			continue
		}
		moves := min(len(whole.Moves), len(strings.FieldsFunc(text[movesStart:max(cut, movesStart)]+"x", func(r rune) bool { return r <= ' ' }))-1)
		if len(games) != 1 || games[0].Deal != whole.Deal || games[0].Rules != whole.Rules || games[0].ID != whole.ID ||
			!slices.Equal(games[0].Moves, whole.Moves[:moves]) || games[0].Cursor != min(moves, whole.Cursor) {
			t.Fatalf("%q gave %+v, want %d moves", text[:cut], games, moves)
		}
	}
}

func TestSalvageReadsPastDamage(t *testing.T) {
	text, whole := sample(t)
	for _, damaged := range []string{
		strings.Replace(text, "Harpan", "\x00\x00\x00", 1), strings.Replace(text, "cards:", "ca\x00\x00\x00\x00", 1),
		strings.Replace(text, "origin:", "or\xffgin;", 1), text + "\x00\x00",
	} {
		games := record.Salvage(damaged)
		if len(games) != 1 || games[0].Deal.Cards() != whole.Deal.Cards() || games[0].Rules != whole.Rules || !slices.Equal(games[0].Moves, whole.Moves) {
			t.Errorf("%q gave %+v", damaged, games)
		}
	}
}
