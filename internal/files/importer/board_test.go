package importer_test

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
)

var fallback = game.Rules{Draw: game.DrawOne, Scoring: game.NoScoring, Passes: game.OnePass}

// results is the folder, seen from testdata, with the samples of that format.
const results = "../../record/testdata/results"

// files returns the texts in a folder of testdata, by name.
func files(t testing.TB, folder string) map[string]string {
	names, err := filepath.Glob(filepath.Join("testdata", folder, "*"))
	if err != nil || len(names) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	texts := map[string]string{}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(name)] = string(text)
	}
	return texts
}

// answer reads a text as the window does and as a named file, and wants one and the same answer from both.
func answer(t *testing.T, text string) (game.Record, error) {
	t.Helper()
	r, err := importer.Read(strings.NewReader(text), fallback)
	entries := slices.Collect(importer.File(strings.NewReader(text), fallback))
	if len(entries) != 1 || fmt.Sprint(entries[0].Err) != fmt.Sprint(err) || err == nil && (entries[0].Record.Deal != r.Deal || !slices.Equal(entries[0].Record.Moves, r.Moves)) {
		t.Errorf("%.1500s\nis %v (%v) in the window, but as a file %s", text, r.Deal, err, described(entries))
	}
	return r, err
}

func described(entries []importer.Entry) string {
	var text strings.Builder
	for _, e := range entries[:min(len(entries), 5)] {
		fmt.Fprintf(&text, "\n  line %d: %.11v, %.90v", e.Line, e.Record.Deal, e.Err)
	}
	return fmt.Sprint(len(entries), " answers", text.String())
}

func wantDeal(t *testing.T, what, text string, want game.Deal) {
	t.Helper()
	if r, err := answer(t, text); err != nil || r.Deal.Cards() != want.Cards() || len(r.Moves) > 0 || r.Rules != fallback {
		t.Errorf("%s:\n%s\ngave %v, %v", what, text, r.Deal, err)
	}
}

// wantStreamed wants a board to be answered as one, before more is read, though it comes a byte at a time.
func wantStreamed(t *testing.T, what, text string, want game.Deal) {
	t.Helper()
	rest := strings.NewReader("12\n" + text + text)
	var entries []importer.Entry
	for e := range importer.Stream(iotest.OneByteReader(io.MultiReader(strings.NewReader(text), rest)), fallback) {
		if entries == nil && int64(rest.Len()) != rest.Size() {
			t.Errorf("%s:\n%s\nwas not answered before more was read", what, text)
		}
		entries = append(entries, e)
	}
	wanted := []game.Deal{want, game.DealNumber(12).Deal(), want, want}
	if !slices.EqualFunc(entries, wanted, func(e importer.Entry, d game.Deal) bool { return e.Record.Deal.Cards() == d.Cards() }) {
		t.Errorf("%s:\n%s\nfollowed by a deal and itself twice gave %s", what, text, described(entries))
	}
}

func sampleBoards(t testing.TB) map[string]string {
	boards := files(t, "boards")
	maps.Copy(boards, files(t, "deal-3"))
	return boards
}

func dealOfSample(t testing.TB, name string) game.Deal {
	if files(t, "deal-3")[name] != "" {
		return game.DealNumber(3).Deal()
	}
	return game.DealNumber(4711).Deal()
}

func TestTheSampleBoardsSurviveTheJourney(t *testing.T) {
	for name, text := range sampleBoards(t) {
		want := dealOfSample(t, name)
		wantDeal(t, name, text, want)
		wantStreamed(t, name, text, want)
		if r, _ := importer.Parse(text, fallback); record.IsBoard(r) == (name == "swedish.txt") {
			t.Errorf("%s: IsBoard is %v", name, record.IsBoard(r))
		}
		for _, journey := range boardJourneys() {
			wantDeal(t, name+", "+journey, journeys[journey](text), want)
		}
	}
}

// boardJourneys leave out those that take away a board's lines, which may be all that tells its layout.
func boardJourneys() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(journeys)), func(name string) bool {
		return name == "one paragraph" || name == "a word a line" || name == "wrapped" || name == "quoted twice" || name == "in a letter"
	})
}

func TestEveryLayoutOfEveryDealReadsBack(t *testing.T) { checkLayouts(t, 15) }

func checkLayouts(t *testing.T, deals int) {
	random := rand.New(rand.NewPCG(1, 2))
	for range deals {
		deal := game.DealNumber(1 + random.IntN(int(game.MaxDealNumber))).Deal()
		for _, name := range slices.Sorted(maps.Keys(layouts)) {
			h := hand{oneOf(random, spellings), oneOf(random, separators)}
			text, journey := joined(layouts[name](table{game.NewPosition(deal, fallback), h, random})), oneOf(random, boardJourneys())
			wantDeal(t, name, text, deal)
			wantDeal(t, name+", "+journey, journeys[journey](text), deal)
			wantStreamed(t, name, text, deal)
			if t.Failed() {
				t.FailNow()
			}
		}
	}
}

func TestAGameInProgressIsNoDeal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	for range 25 {
		p := game.NewPosition(game.DealNumber(1+random.IntN(1000)).Deal(), game.Rules{Draw: game.DrawOne})
		for moves := 1 + random.IntN(40); moves > 0 || p.Len(game.Waste) == 0; moves-- {
			p, _ = p.Apply(oneOf(random, p.LegalMoves()))
		}
		for _, name := range slices.Sorted(maps.Keys(layouts)) {
			text := joined(layouts[name](table{p, plainHand, random}))
			if _, err := answer(t, text); !errors.As(err, new(*importer.Fault)) {
				t.Errorf("%s:\n%sgave %v", name, text, err)
			}
		}
	}
}

// A board that has lost or gained something may be refused, but must never open as another deal.
func TestADamagedBoardIsNeverAnotherDeal(t *testing.T) {
	for name, text := range sampleBoards(t) {
		want := dealOfSample(t, name).Cards()
		lines := slices.Collect(strings.Lines(text))
		var damaged []string
		for width := 12; width < 80; width += 3 {
			damaged = append(damaged, wrapped(text, width))
		}
		for i := range lines {
			damaged = append(damaged,
				strings.Join(slices.Delete(slices.Clone(lines), i, i+1), ""),
				strings.Join(slices.Insert(slices.Clone(lines), i, lines[i]), ""),
				strings.Join(slices.Insert(slices.Clone(lines), i, "I think this is right\n"), ""),
				strings.Join(lines[:i+1], ""))
		}
		for _, text := range damaged {
			if r, err := importer.Parse(text, fallback); err == nil && r.Deal.Cards() != want {
				t.Errorf("%s:\n%sopened as %v", name, text, r.Deal)
			}
		}
	}
}
