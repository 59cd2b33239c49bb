package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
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
			b = candidates[0].Board
			if b.Awaited == board.Nowhere {
				break
			}
			world.Show(&b)
		}
	}
}

func TestKeySetForgetsAllAtAReset(t *testing.T) {
	var s keySet
	for _, room := range []int{500, 10, 2000, 10} {
		s.reset(room)
		for key := range uint64(room) {
			// These all want the same slot.
			if !s.add(key<<32) || s.add(key<<32) {
				t.Fatalf("with room for %d, key %d is not new exactly once", room, key)
			}
		}
	}
}

func TestARunnerLastsWhileLuckCouldExplainItsGap(t *testing.T) {
	const percent = value.Certain / 100
	rd := round{priorGuesses: 12}
	leader := runner{standing: 52 * percent, results: slices.Repeat([]value.Chance{52 * percent}, 12)}
	steady := runner{standing: 50 * percent, results: slices.Repeat([]value.Chance{50 * percent}, 12)}
	wild := runner{standing: 50 * percent, results: slices.Repeat([]value.Chance{30 * percent, 70 * percent}, 6)}
	if !rd.beats(leader, steady) || rd.beats(leader, wild) {
		t.Errorf("beaten: the steady runner %v, the wild one %v", rd.beats(leader, steady), rd.beats(leader, wild))
	}
	rd.guessCost = percent / 2
	if !rd.beats(leader, wild) {
		t.Error("the wild runner lasts, however dear the guesses")
	}
}

// A race must not depend on what the searcher remembers from the one before.
func TestAUsedSearcherChoosesAsANewOne(t *testing.T) {
	rules := game.DefaultRules()
	reused := New(value.For(rules))
	b := board.Of(game.NewPosition(game.DealNumber(2).Deal(), rules).View())
	world := b.Guess(rand.NewPCG(1, 0))
	for range 10 {
		candidates := reused.Candidates(&b)
		got, _ := reused.Choose(t.Context(), &b, candidates)
		if want, _ := New(value.For(rules)).Choose(t.Context(), &b, candidates); got.End != want.End {
			t.Fatalf("%+v: a used searcher chooses %v, and a new one %v", b, got.Steps, want.Steps)
		}
		b = got.Board
		if b.Awaited == board.Nowhere {
			break
		}
		world.Show(&b)
	}
}
