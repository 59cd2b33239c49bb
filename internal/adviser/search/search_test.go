package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/adviser/board"
	"harpan/internal/adviser/value"
)

func TestRankingPopsTheBestFirst(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var r ranking
	var want []value.Chance
	for range 200 {
		worth := value.Chance(random.IntN(50))
		r.push(entry{worth: worth})
		want = append(want, worth)
	}
	slices.Sort(want)
	for _, worth := range slices.Backward(want) {
		if got := r.pop().worth; got != worth {
			t.Fatalf("popped %d, want %d", got, worth)
		}
	}
}

func TestLinesLeadToTheirEndsAndSearchesLeaveNoTrace(t *testing.T) {
	rules := game.DefaultRules()
	reused := New(value.For(rules))
	for n := range 20 {
		b := board.Of(game.NewPosition(game.DealNumber(n+1).Deal(), rules).View())
		world := b.Guess(rand.NewPCG(uint64(n), 0))
		for {
			candidates := reused.Candidates(&b)
			if fresh := New(value.For(rules)).Candidates(&b); fresh[0].End != candidates[0].End {
				t.Fatalf("%+v: a used searcher finds %v, and a new one %v", b, candidates[0].Steps, fresh[0].Steps)
			}
			for _, c := range candidates {
				end := b
				for _, step := range c.Steps {
					end.Play(step)
				}
				if end != c.Board {
					t.Fatalf("%+v: %v leads to %+v, not %+v", b, c.Steps, end, c.Board)
				}
			}
			if b = candidates[0].Board; b.Awaited == board.Nowhere {
				break
			}
			world.Show(&b)
		}
	}
}
