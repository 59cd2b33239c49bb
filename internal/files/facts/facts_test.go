package facts_test

import (
	"testing"

	"harpan/game"
	"harpan/internal/files/facts"
	"harpan/internal/files/record"
)

func survives[T comparable](t *testing.T, key facts.Key[T], values ...T) {
	t.Helper()
	r := game.New(game.DealNumber(1).Deal(), game.DefaultRules()).Record()
	const others = "mood: calm\n"
	r.Unknown = others
	for _, want := range values {
		key.Set(&r.Facts, want)
		var err error
		if r, err = record.ParseGame(record.Format(r)); err != nil {
			t.Fatalf("%v: %v", want, err)
		}
		if got, ok := key.Get(r.Facts); !ok || got != want {
			t.Errorf("%v came back as %v from %q", want, got, r.Unknown)
		}
	}
	key.Clear(&r.Facts)
	if r.Unknown != others {
		t.Errorf("clearing left %q", r.Unknown)
	}
}

func TestFactsSurviveASavedGame(t *testing.T) {
	survives(t, facts.Flag("moo"), true, false)
	survives(t, facts.Choice[uint8]("size", "small", "large"), 1, 0)
	survives(t, facts.Number[int]("mark"), -52, 0, 208)
	survives(t, facts.Text("name"), "Åsa", "", "end", "End.", "the end\nmoves: d # `x`", ":", "Harpan deal 5 (")
}

func TestUnreadableFactsAreMissing(t *testing.T) {
	f := game.Facts{Unknown: "size: huge\nmark: 3000000000\n"}
	_, hasSize := facts.Choice[int]("size", "small").Get(f)
	_, hasMark := facts.Number[int32]("mark").Get(f)
	if hasSize || hasMark || facts.Flag("absent").Of(f) {
		t.Errorf("size %v, mark %v", hasSize, hasMark)
	}
}
