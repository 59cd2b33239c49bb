package importer_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/importer"
	"harpan/internal/files/record"
)

func randomResult(random *rand.Rand, scoring game.Scoring) record.Result {
	r := record.Result{Cards: min(random.IntN(70), 52), Time: time.Duration(random.IntN(5000)) * time.Second, Moves: 1 + random.IntN(200), Help: record.Help(random.IntN(16))}
	r.Score = map[game.Scoring]game.Score{game.Vegas: game.VegasResult(r.Cards), game.Standard: game.Score(random.IntN(24000))}[scoring]
	return r
}

func TestResultsAreReadForEver(t *testing.T) {
	want := record.Result{Cards: 52, Score: 208, Time: 252 * time.Second, Moves: 118, Help: record.Undo | record.Hints}
	for name, text := range files(t, results) {
		r, err := answer(t, text)
		if got, ok := record.Rival(r.Facts); err != nil || !ok || got != want || r.Deal.Number() != 4711 || r.Rules != game.DefaultRules() {
			t.Errorf("%s gave %+v, %v", name, r, err)
		}
		_, body, _ := strings.Cut(text, "\n")
		if written := record.ResultText("Hi!", want, r.Deal, r.Rules, record.WordingFor(strings.TrimSuffix(name, ".txt"))); !strings.HasSuffix(written+"\n", "\n"+body) {
			t.Errorf("%s is now written as\n%s", name, written)
		}
	}
}

func TestResultsSurviveTheJourney(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	for range 30 {
		g := game.Record{Deal: game.DealNumber(1 + random.IntN(1e6)).Deal(), Rules: game.Rules{Draw: game.DrawOne, Scoring: game.Scoring(random.IntN(3))}}
		if cards := g.Deal.Cards(); random.IntN(4) == 0 {
			g.Deal, _ = game.DealOf(cards[:])
		}
		want := randomResult(random, g.Rules.Scoring)
		text := record.ResultText("I won deal 12. Can you?", want, g.Deal, g.Rules, record.WordingFor(oneOf(random, []string{"en", "sv", "de"})))
		if !strings.HasSuffix(text, "\n"+record.Invitation(g.Deal, g.Rules)) {
			t.Fatalf("%s\ndoes not end with the deal's line", text)
		}
		for name, journey := range journeys {
			r, err := importer.Read(strings.NewReader(journey(text+"\n")), fallback)
			if got, _ := record.Rival(r.Facts); err != nil || got != want || r.Deal != g.Deal || r.Rules != g.Rules {
				t.Fatalf("%s:\n%s\ngave %+v, %v", name, journey(text), got, err)
			}
			wantStable(t, r)
		}
		if entries := slices.Collect(importer.Stream(strings.NewReader(text+"\n"+text), fallback)); len(entries) != 2 || entries[0].Record.Deal != g.Deal || entries[1].Err != nil {
			t.Fatalf("%s\ntwice in a stream gave %s", text, described(entries))
		}
	}
}

func TestAChangedResultIsNotBelieved(t *testing.T) {
	text := files(t, results)["en.txt"]
	for _, changed := range []string{strings.Replace(text, "+208", "+999", 1), strings.Replace(text, "4:12", "soon", 1), strings.Replace(text, "vegas", "none", 1)} {
		_, err := importer.Parse(changed, fallback)
		if fault, ok := errors.AsType[*importer.Fault](err); !ok || fault.Cause != importer.BadResult {
			t.Errorf("%s\ngave %v", changed, err)
		}
	}
	withoutDeal, _, _ := strings.Cut(text, "Harpan deal")
	if _, err := answer(t, withoutDeal); !errors.Is(err, record.ErrCutOff) {
		t.Errorf("without the deal's line: %v", err)
	}
}
