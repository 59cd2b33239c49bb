package coach

import (
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/testdeals"
)

// player plays a game to where it sees nothing more to do.
type player struct {
	name string
	play func(testing.TB, *game.Game)
}

var (
	hints = player{"Hints", func(tb testing.TB, g *game.Game) {
		if _, err := adviser.Autoplay(tb.Context(), g); err != nil {
			tb.Fatal(err)
		}
	}}
	// greedy sends up whatever it can, then turns up cards, then plays from the waste.
	greedy = player{"Greedy", func(_ testing.TB, g *game.Game) {
		playOut(g, func(useful []game.Move) game.Move { return useful[0] })
	}}
	// drowsy is greedy, but draws instead one time in five.
	drowsy = player{"Drowsy", func(_ testing.TB, g *game.Game) {
		random := rand.New(rand.NewPCG(uint64(g.Deal().Number()), 1))
		playOut(g, func(useful []game.Move) game.Move {
			if random.Uint64()%5 == 0 && g.Position().Check(game.StockClick()) == nil {
				return game.StockClick()
			}
			return useful[0]
		})
	}}
	// careless takes any useful move, and overlooks them all one time in four.
	careless = player{"Careless", func(_ testing.TB, g *game.Game) {
		random := rand.New(rand.NewPCG(uint64(g.Deal().Number()), 1))
		playOut(g, func(useful []game.Move) game.Move {
			if random.Uint64()%4 == 0 {
				return game.StockClick()
			}
			return useful[random.Uint64()%uint64(len(useful))]
		})
	}}
)

func (p player) game(tb testing.TB, deal game.DealNumber, r game.Rules) *game.Game {
	g := game.New(deal.Deal(), r)
	p.play(tb, g)
	return g
}

func playOut(g *game.Game, choose func(useful []game.Move) game.Move) {
	const aRoundOfTheStock = 26
	for clicks := 0; clicks < aRoundOfTheStock; clicks++ {
		m := game.StockClick()
		if useful := usefulMoves(g.Position()); len(useful) > 0 {
			m = choose(useful)
		}
		if g.Play(m) != nil {
			return
		}
		if m != game.StockClick() {
			clicks = 0
		}
	}
}

// usefulMoves returns the moves that cannot be reversed, the most tempting first.
func usefulMoves(p game.Position) []game.Move {
	const useless = 4
	rank := func(m game.Move) int {
		whole := m.From.IsColumn() && int(m.Count) == p.Len(m.From)-p.FaceDown(m.From)
		switch {
		case m.To == game.OwnFoundation:
			return 0
		case whole && p.FaceDown(m.From) > 0:
			return 1
		case m.From == game.Waste:
			return 2
		case whole && p.Moved(m).Rank() != game.King:
			return 3
		default:
			return useless
		}
	}
	moves := slices.DeleteFunc(p.LegalMoves(), func(m game.Move) bool { return rank(m) == useless })
	slices.SortStableFunc(moves, func(a, b game.Move) int { return rank(a) - rank(b) })
	return moves
}

func judge(tb testing.TB, g *game.Game) Judgement {
	tb.Helper()
	j, err := Judge(tb.Context(), g.Record(), Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return j
}

// reshuffled returns the game's first moves on a deal in which the cards unseen until then have changed places.
func reshuffled(tb testing.TB, g *game.Game, moveCount int, random *rand.Rand) *game.Game {
	tb.Helper()
	other := game.New(testdeals.Reshuffled(tb, g.Deal(), g.Views()[moveCount].Unseen(), random), g.Rules())
	playAll(tb, other, g.Moves()[:moveCount]...)
	return other
}

func playAll(tb testing.TB, g *game.Game, moves ...game.Move) {
	tb.Helper()
	for _, m := range moves {
		if err := g.Play(m); err != nil {
			tb.Fatalf("%v after %s: %v", m, describe(g), err)
		}
	}
}

func describe(g *game.Game) string { return g.Deal().String() + " : " + game.FormatMoves(g.Moves()) }
