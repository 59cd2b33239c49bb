package game_test

import (
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
)

func TestOtherSolversGamesAreWon(t *testing.T) {
	for i, s := range testdeals.All(t) {
		g, err := game.Resume(game.Record{Rules: s.Rules(game.Vegas), Deal: s.Deal, Moves: s.Moves, Cursor: len(s.Moves)})
		if p := g.Position(); err != nil || !p.Won() || p.Score() != 208 {
			t.Errorf("game %d ends with %d cards up and %d kr; error %v", i+1, p.OnFoundations(), p.Score(), err)
		}
	}
}

func TestApplyDoesNotAllocate(t *testing.T) {
	s := testdeals.Sample(t)[0]
	start := game.NewPosition(s.Deal, s.Rules(game.Standard))
	allocations := testing.AllocsPerRun(10, func() {
		p := start
		for _, m := range s.Moves {
			p, _ = p.Apply(m)
		}
		if _, err := p.Apply(game.StockClick()); err == nil || !p.Won() {
			t.Fatal("the game did not end")
		}
	})
	if allocations != 0 {
		t.Errorf("a game allocates %v times", allocations)
	}
}

// BenchmarkApply measures one move, averaged over the moves of a won game.
func BenchmarkApply(b *testing.B) {
	s := testdeals.Sample(b)[0]
	start := game.NewPosition(s.Deal, s.Rules(game.Standard))
	p, next := start, 0
	b.ReportAllocs()
	for b.Loop() {
		var err error
		if p, err = p.Apply(s.Moves[next]); err != nil {
			b.Fatal(err)
		}
		next++
		if next == len(s.Moves) {
			p, next = start, 0
		}
	}
}
