package record_test

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
)

// randomRecord returns a game with every field in use now and then.
func randomRecord(random *rand.Rand) game.Record {
	coin := func() bool { return random.IntN(2) == 0 }
	deal := game.DealNumber(1 + random.IntN(int(game.MaxDealNumber))).Deal()
	if cards := deal.Cards(); random.IntN(4) == 0 {
		deal, _ = game.DealOf(cards[:])
	}
	g := game.New(deal, game.Rules{
		Draw: game.Draw(1 + 2*random.IntN(2)), Scoring: game.Scoring(random.IntN(3)),
		Passes: []game.Passes{0, 1, 3}[random.IntN(3)], WholeRuns: coin(),
	})
	for range random.IntN(150) {
		play := g.Play
		if random.IntN(4) == 0 {
			play = g.PlayLinked
		}
		if moves := g.Position().LegalMoves(); len(moves) > 0 {
			_ = play(moves[random.IntN(len(moves))])
		}
	}
	for range random.IntN(3) {
		g.Undo()
	}
	f := &g.Facts
	f.Origin, f.UsedUndo, f.UsedHints, f.Watched, f.Practice = game.Origin(random.IntN(4)), coin(), coin(), coin(), coin()
	if f.Origin == game.DailyDeal {
		f.Day = "2026-03-01"
	}
	if coin() {
		f.Started, f.Played = time.Unix(1_800_000_000, random.Int64N(1e9)).UTC(), time.Duration(random.Int64N(1e12))
		f.Ended = f.Started.Add(time.Hour)
	}
	r := g.Record()
	if len(r.Moves) == 0 {
		r.Moves = nil
	}
	return r
}

func TestGamesComeBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		want := randomRecord(random)
		for _, text := range []string{record.Format(want), record.OneLine(want)} {
			if got, err := record.ParseGame(text); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s\ngave %+v, %v", text, got, err)
			}
		}
		outline, err := record.Skim(record.OneLine(want))
		if err != nil || outline.Facts != want.Facts || outline.Rules != want.Rules || outline.Moves != want.Cursor || outline.Number != want.Deal.Number() {
			t.Fatalf("%s\nskimmed as %+v, %v", record.OneLine(want), outline, err)
		}
		text := record.Invitation(want.Deal, want.Rules)
		if got, err := record.ParseInvitation(text); err != nil || got.Deal != want.Deal || got.Rules != want.Rules {
			t.Fatalf("%s\ngave %+v, %v", text, got, err)
		}
	}
}
