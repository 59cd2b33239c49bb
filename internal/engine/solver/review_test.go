package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
)

// spoiledGame returns a winnable deal and random moves that lose it, with the
// number of the losing move as found by deciding each position in turn.
func spoiledGame(t *testing.T, rules game.Rules) (start game.Position, moves []game.Move, lostAt int) {
	t.Helper()
	random, quick := rand.New(rand.NewPCG(4, 0)), Limits{Nodes: 1000}
	for n := game.DealNumber(1); ; n++ {
		start, moves = dealt(n, rules), nil
		p, verdict := start, Decide(t.Context(), start, quick)
		playRandom := func() {
			if legal := p.LegalMoves(); len(legal) > 0 {
				m := legal[random.IntN(len(legal))]
				p, moves = after(t, p, m), append(moves, m)
			}
		}
		for i := 0; i < 80 && verdict == Win; i++ {
			playRandom()
			verdict = Decide(t.Context(), p, quick)
		}
		lostAt = len(moves)
		if verdict == Loss && lostAt > 0 {
			for range 20 {
				playRandom()
			}
			return start, moves, lostAt
		}
	}
}

func TestReviewFindsTheLosingMove(t *testing.T) {
	forEachVariant(t, func(t *testing.T, rules game.Rules) {
		start, moves, lostAt := spoiledGame(t, rules)
		var progress []float64
		r := Review(t.Context(), start, moves, ample, func(done float64) { progress = append(progress, done) })
		if r.Verdict != Win || r.LostAt != lostAt || !r.LostAtProven || r.RescueFrom != lostAt-1 {
			t.Fatalf("got %+v, want a proven loss at move %d", r.Judgement, lostAt)
		}
		if !after(t, after(t, start, moves[:lostAt-1]...), r.Rescue...).Won() {
			t.Error("the rescue does not win")
		}
		if r.Par != game.DeckSize || !r.ParProven || !after(t, start, r.ParMoves...).Won() {
			t.Errorf("got %+v, want a win", r.ParResult)
		}
		if !slices.IsSorted(progress) || progress[len(progress)-1] != 1 {
			t.Errorf("progress was %v", progress)
		}
	})
}

func TestReviewOfAWonGame(t *testing.T) {
	s := testdeals.Sample(t)[0]
	// The win is its own proof, so it takes no search.
	r := Review(t.Context(), game.NewPosition(s.Deal, s.Rules(game.Vegas)), s.Moves, Limits{Time: -1}, nil)
	if r.Verdict != Win || r.LostAt != 0 || !r.LostAtProven || r.Par != game.DeckSize || !r.ParProven || !slices.Equal(r.ParMoves, s.Moves) {
		t.Errorf("got %+v", r)
	}
}

func TestReviewOfALostDeal(t *testing.T) {
	known := readDeals(t, "testdata", "vegas.tsv")[1]
	start := game.NewPosition(known.deal, known.rules)
	moves := []game.Move{game.StockClick(), game.StockClick()}
	r := Review(t.Context(), start, moves, ample, nil)
	if known.verdict != Loss || r.Verdict != Loss || r.LostAt != 0 || !r.LostAtProven || r.Rescue != nil {
		t.Errorf("got %+v", r.Judgement)
	}
	if !r.ParProven || after(t, start, r.ParMoves...).OnFoundations() != r.Par || r.Par != Par(t.Context(), start, nil, ample, nil).Par {
		t.Errorf("got %+v", r.ParResult)
	}
}

func TestReviewWithoutBudgetClaimsNothingButThePlayersBest(t *testing.T) {
	s := testdeals.Sample(t)[0]
	start, moves := game.NewPosition(s.Deal, s.Rules(game.Vegas)), s.Moves[:len(s.Moves)/2]
	illegal := game.Move{From: game.Column(0), To: game.Column(0), Count: 1}
	r := Review(t.Context(), start, append(slices.Clone(moves), illegal, game.StockClick()), Limits{Nodes: 1}, nil)
	if r.Verdict != Unknown || r.LostAt != 0 || r.LostAtProven || r.ParProven {
		t.Errorf("got %+v", r)
	}
	if r.Par < after(t, start, moves...).OnFoundations() || after(t, start, r.ParMoves...).OnFoundations() != r.Par {
		t.Errorf("got %+v", r.ParResult)
	}
}
