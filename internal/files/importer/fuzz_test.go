package importer_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
)

func seeds(t testing.TB) []string {
	text, r := sample(t)
	all := []string{text, record.OneLine(r), record.Invitation(r.Deal, r.Rules), "> 4711 : d\n> w3", text[:300] + text}
	for _, folder := range []string{"boards", "deal-3", "pasted", "texts", results} {
		texts := files(t, folder)
		for _, name := range slices.Sorted(maps.Keys(texts)) {
			all = append(all, texts[name])
		}
	}
	return all
}

// wantStable checks that a game which was read is the same after it is saved.
func wantStable(t *testing.T, r game.Record) {
	t.Helper()
	text := record.Format(r)
	if again, err := record.ParseGame(text); err != nil || !reflect.DeepEqual(again, r) {
		t.Fatalf("%+v\nwas saved as\n%sand came back as %+v, %v", r, text, again, err)
	}
}

// wantAgreement checks that a stream is answered in order, and that a file with one answer is the deal that the window opens.
func wantAgreement(t *testing.T, text string) {
	line := 0
	for e := range importer.Stream(strings.NewReader(text), fallback) {
		if e.Line <= line {
			t.Fatalf("%q: line %d follows line %d", text, e.Line, line)
		}
		line = e.Line
		if e.Err == nil {
			wantStable(t, e.Record)
		}
	}
	r, err := importer.Read(strings.NewReader(text), fallback)
	if err != nil {
		return
	}
	wantStable(t, r)
	if got := slices.Collect(importer.File(strings.NewReader(text), fallback)); len(got) == 1 && got[0].Err == nil && got[0].Record.Deal.Cards() != r.Deal.Cards() {
		t.Fatalf("%q: the window opens %v, and the commands %v", text, r.Deal, got[0].Record.Deal)
	}
}

func FuzzText(f *testing.F) {
	for _, seed := range seeds(f) {
		f.Add(seed)
	}
	f.Fuzz(wantAgreement)
}

var signs = strings.Split("\n|\n|:|## |?? |#|Row 3: |Waste: |Deck:\n|8: |0: |1 2 3 4 5 6 7\n|(top first)|+|-|*|(|”|.|: d d|Moves: |Tableau:\n|Hej, du!\n", "|")

// spliced returns one of the texts with some whole words or lines changed, since changed bytes seldom make another layout.
func spliced(texts []string, a, b uint64) string {
	random := rand.New(rand.NewPCG(a, b))
	parts := strings.SplitAfter(oneOf(random, texts), oneOf(random, []string{" ", "\n"}))
	for range 1 + random.IntN(4) {
		line := oneOf(random, slices.Collect(strings.Lines(oneOf(random, texts))))
		at := random.IntN(len(parts))
		parts = slices.Replace(parts, at, at+random.IntN(2), oneOf(random, []string{"", oneOf(random, parts), line, oneOf(random, signs)}))
	}
	return strings.Join(parts, "")
}

func FuzzSplicedText(f *testing.F) {
	texts := seeds(f)
	f.Add(uint64(1), uint64(2))
	f.Fuzz(func(t *testing.T, a, b uint64) { wantAgreement(t, spliced(texts, a, b)) })
}
