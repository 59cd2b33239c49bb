package adviser

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"harpan/game"
)

// everyVariant returns each combination of the rules that the adviser tells apart.
func everyVariant() []game.Rules {
	var variants []game.Rules
	for _, draw := range []game.Draw{game.DrawOne, game.DrawThree} {
		for _, passes := range []game.Passes{game.UnlimitedPasses, game.OnePass, game.ThreePasses} {
			for _, scoring := range []game.Scoring{game.Vegas, game.Standard} {
				for _, whole := range []bool{false, true} {
					variants = append(variants, game.Rules{Draw: draw, Passes: passes, Scoring: scoring, WholeRuns: whole})
				}
			}
		}
	}
	return variants
}

// midGame returns a game after random moves. The seed picks deal, rules and moves.
func midGame(t testing.TB, seed int) *game.Game {
	t.Helper()
	variants := everyVariant()
	g := game.New(game.DealNumber(seed+1).Deal(), variants[seed%len(variants)])
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for range random.Uint64() % 150 {
		if moves := g.Position().LegalMoves(); len(moves) > 0 {
			play(t, g, moves[random.Uint64()%uint64(len(moves))])
		}
	}
	return g
}

func play(t testing.TB, g *game.Game, m game.Move) {
	t.Helper()
	if err := g.Play(m); err != nil {
		t.Fatalf("%s: %v is illegal: %v", describe(g), m, err)
	}
}

func advise(t testing.TB, g *game.Game) Hint {
	t.Helper()
	hint, err := Advise(t.Context(), g.Views())
	if err != nil {
		t.Fatal(err)
	}
	return hint
}

func autoplay(t testing.TB, g *game.Game) []game.Move {
	t.Helper()
	moves, err := Autoplay(t.Context(), g)
	if err != nil {
		t.Fatalf("%s: %v", describe(g), err)
	}
	return moves
}

func describe(g *game.Game) string {
	return fmt.Sprintf("%+v, %v : %s", g.Rules(), g.Deal(), game.FormatMoves(g.Moves()))
}
