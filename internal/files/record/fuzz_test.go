package record_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/files/record"
)

func addSeeds(f *testing.F) {
	text, r := sample(f)
	for _, seed := range []string{text, record.OneLine(r), record.Invitation(r.Deal, r.Rules), "> 4711 : d\n> w3", text[:300] + text} {
		f.Add(seed)
	}
	for _, folder := range []string{"boards", "texts", "results"} {
		for _, seed := range files(f, folder) {
			f.Add(seed)
		}
	}
}

// wantStable checks that a game which was read is the same after it is saved.
func wantStable(t *testing.T, r game.Record) {
	t.Helper()
	text := record.Format(r)
	again, err := record.Parse(text, fallback)
	if r.ID == "" {
		again.ID = ""
	}
	if len(r.Moves) == 0 {
		r.Moves = nil
	}
	if err != nil || !reflect.DeepEqual(again, r) {
		t.Fatalf("%+v\nwas saved as\n%sand came back as %+v, %v", r, text, again, err)
	}
}

func FuzzParse(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := record.Read(strings.NewReader(text), fallback); err == nil {
			wantStable(t, r)
		}
	})
}

func FuzzScanner(f *testing.F) {
	addSeeds(f)
	f.Fuzz(wantOrderedEntries)
}

func wantOrderedEntries(t *testing.T, text string) {
	line := 0
	for s := record.NewScanner(strings.NewReader(text), fallback); s.Scan(); line = s.Entry().Line {
		if e := s.Entry(); e.Line <= line {
			t.Fatalf("line %d follows line %d", e.Line, line)
		} else if e.Err == nil {
			wantStable(t, e.Record)
		}
	}
}

func FuzzFile(f *testing.F) {
	addSeeds(f)
	f.Fuzz(wantTheWindowsDeal)
}

// wantTheWindowsDeal checks a file that gets one answer.
func wantTheWindowsDeal(t *testing.T, text string) {
	entries := entriesOf(record.NewFileScanner(strings.NewReader(text), fallback))
	r, err := record.Read(strings.NewReader(text), fallback)
	if len(entries) == 1 && entries[0].Err == nil && err == nil && entries[0].Record.Deal.Cards() != r.Deal.Cards() {
		t.Fatalf("the window opens %v, and the commands %v", r.Deal, entries[0].Record.Deal)
	}
}

func FuzzResult(f *testing.F) {
	for _, seed := range files(f, "results") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, _ := record.Parse(text, fallback)
		if want, ok := record.Rival(r.Facts); ok && !strings.Contains(strings.ToLower(text), "rival") {
			again, err := record.Parse(record.ResultText("Hi!", want, r.Deal, r.Rules, record.WordingFor("sv")), fallback)
			if got, _ := record.Rival(again.Facts); err != nil || got != want {
				t.Fatalf("%+v came back as %+v, %v", want, got, err)
			}
		}
	})
}

// Changed bytes seldom make another layout, so this splices whole words and lines.
func FuzzSplicedBoards(f *testing.F) {
	var seeds, lines []string
	for _, folder := range []string{"boards", "results", "texts"} {
		texts := files(f, folder)
		for _, name := range slices.Sorted(maps.Keys(texts)) {
			seeds = append(seeds, texts[name])
			lines = slices.AppendSeq(lines, strings.Lines(texts[name]))
		}
	}
	signs := strings.Split("\n|\n|:|## |?? |#|Row 3: |Waste: |Deck:\n|8: |0: |1 2 3 4 5 6 7\n|(top first)|+|-|*|(|”|.|: d d|Moves: |Tableau:\n|Hej, du!\n", "|")
	f.Add(uint64(1), uint64(2))
	f.Fuzz(func(t *testing.T, a, b uint64) {
		random := rand.New(rand.NewPCG(a, b))
		parts := strings.SplitAfter(oneOf(random, seeds), oneOf(random, []string{" ", "\n"}))
		for range 1 + random.IntN(4) {
			at := random.IntN(len(parts))
			parts = slices.Replace(parts, at, at+random.IntN(2), oneOf(random, []string{"", oneOf(random, parts), oneOf(random, lines), oneOf(random, signs)}))
		}
		text := strings.Join(parts, "")
		defer func() {
			if t.Failed() {
				t.Log(text)
			}
		}()
		wantOrderedEntries(t, text)
		wantTheWindowsDeal(t, text)
	})
}

func FuzzSalvage(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		for _, r := range record.Salvage(text) {
			if _, err := game.Resume(r); err != nil {
				t.Fatal(err)
			}
			wantStable(t, r)
		}
		if outline, err := record.Skim(text); err == nil && outline.ID == "" {
			t.Fatal("a game without an id was skimmed")
		}
	})
}
