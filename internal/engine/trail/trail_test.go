package trail_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/trail"
)

func TestATrailHasEveryPositionUpToAnIllegalMove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for length := range 100 {
		g := game.New(game.DealNumber(length+1).Deal(), game.Rules{Draw: game.DrawOne, Scoring: game.Standard})
		want := []game.Position{g.Position()}
		for range length {
			moves := g.Position().LegalMoves()
			if err := g.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
			want = append(want, g.Position())
		}
		got := trail.Of(g.Start(), append(g.Moves(), game.Move{From: game.Column(0), To: game.Column(0), Count: 1}, game.StockClick()))
		if got.Len() != len(want) {
			t.Fatalf("%d moves give %d positions", length, got.Len())
		}
		for i, p := range got.From(0) {
			if p != want[i] || got.At(i) != p {
				t.Fatalf("position %d of %d is wrong", i, length)
			}
		}
		if from := length / 3; !slices.Equal(got.Views(from, length), g.Views()[from:length]) || len(got.Views(from, length+9)) != length+1-from {
			t.Fatalf("the views from %d of %d moves are wrong", from, length)
		}
	}
}
