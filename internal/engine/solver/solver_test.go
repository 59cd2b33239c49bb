package solver

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/testdeals"
)

func TestVerdictNames(t *testing.T) {
	for v, want := range map[Verdict]string{Unknown: "unknown", Win: "win", Loss: "loss"} {
		if v.String() != want {
			t.Errorf("got %v, want %s", v, want)
		}
	}
}

func TestKnownDeals(t *testing.T) {
	for _, file := range dataFiles {
		deals, unknown := readDeals(t, "testdata", file), 0
		for _, known := range deals {
			p := game.NewPosition(known.deal, known.rules)
			r := Solve(t.Context(), p, Limits{Nodes: 30_000})
			known.check(t, r.Verdict)
			if won := after(t, p, r.Moves...).Won(); won != (r.Verdict == Win) {
				t.Errorf("%s: %v, but the moves win: %v", known.deal, r.Verdict, won)
			}
			if r.Verdict == Unknown {
				unknown++
			}
		}
		if unknown > len(deals)/8 {
			t.Errorf("%s: %d of %d deals are undecided", file, unknown, len(deals))
		}
	}
}

// checkNeverLost looks at every stride-th position of other solvers' wins.
func checkNeverLost(t *testing.T, solutions []testdeals.Solution, stride int) {
	t.Helper()
	for _, s := range solutions {
		positions := positionsOf(game.NewPosition(s.Deal, s.Rules(game.Vegas)), s.Moves)
		for i := len(positions) - 1; i >= 0; i -= stride {
			if Decide(t.Context(), positions[i], Limits{Nodes: 2000}) == Loss || DeadEnd(t.Context(), positions[i].View(), ample) {
				t.Fatalf("%s : %s is given up, but can be won", s.Deal, game.FormatMoves(s.Moves[:i]))
			}
		}
	}
}

func TestNoPositionOfAWonGameIsLost(t *testing.T) { checkNeverLost(t, testdeals.Sample(t), 3) }

func TestSolutionsAreTidy(t *testing.T) {
	var lengths []int
	for n := game.DealNumber(1); len(lengths) < 31; n++ {
		start := dealt(n, drawThree)
		r := Solve(t.Context(), start, Limits{Nodes: 5000})
		if r.Verdict != Win {
			continue
		}
		lengths = append(lengths, len(r.Moves))
		for i := range r.Moves {
			for _, gap := range []int{1, 2} {
				shorter := slices.Concat(r.Moves[:i], r.Moves[min(i+gap, len(r.Moves)):])
				if positions := positionsOf(start, shorter); positions[len(positions)-1].Won() {
					t.Errorf("deal %d is won without %d moves from move %d: %s", n, gap, i+1, game.FormatMoves(r.Moves))
				}
			}
		}
	}
	slices.Sort(lengths)
	if lengths[len(lengths)/2] > 130 {
		t.Errorf("the median of %v is over 130 moves", lengths)
	}
}

// hardDeal returns a lost deal whose proof takes more than a few thousand nodes.
func hardDeal(t *testing.T) game.Position {
	t.Helper()
	for n := game.DealNumber(1); ; n++ {
		if p := dealt(n, drawThree); Decide(t.Context(), p, Limits{Nodes: 5000}) == Unknown && Decide(t.Context(), p, Limits{Nodes: 20_000}) == Loss {
			return p
		}
	}
}

// cancelledLater is a context that ends when it has been asked a number of times.
type cancelledLater struct {
	context.Context
	asks int
}

func (c *cancelledLater) Err() error {
	c.asks--
	if c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestRunningOutIsNeverALoss(t *testing.T) {
	p := hardDeal(t)
	for _, l := range []Limits{{Nodes: 1}, {Nodes: 1000}, {Time: time.Nanosecond}, {Time: -time.Second}} {
		if v := Decide(t.Context(), p, l); v != Unknown {
			t.Errorf("%+v: got %v", l, v)
		}
	}
	b := newBudget(&cancelledLater{t.Context(), 3}, Limits{})
	if v, _ := decide(&p, b); v != Unknown || b.nodes > 1000 {
		t.Errorf("cancelled: got %v after %d nodes", v, b.nodes)
	}
}

func TestAFullTableOnlySlowsTheSearch(t *testing.T) {
	p, want := hardDeal(t), Loss
	const pages = 1
	s := newSearch(&p, newBudget(t.Context(), Limits{Nodes: ample.Nodes, Bytes: pages * pageBytes}))
	defer s.release()
	if got, _ := s.verdict(&p, s.run()); got != want || len(s.losses.pages) != pages {
		t.Errorf("got %v with %d pages, want %v with %d", got, len(s.losses.pages), want, pages)
	}
}

func TestSearchesAtOnceAgree(t *testing.T) {
	p, want := hardDeal(t), Loss
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			if got := Decide(t.Context(), p, ample); got != want {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	group.Wait()
}

func TestPickWinnable(t *testing.T) {
	forEachVariant(t, func(t *testing.T, rules game.Rules) {
		var last game.DealNumber
		n, err := PickWinnable(t.Context(), rules, func() game.DealNumber { last++; return last })
		if err != nil || n != last {
			t.Fatalf("got %d, %v after being offered %d", n, err, last)
		}
		if p := dealt(n, rules); !after(t, p, Solve(t.Context(), p, ample).Moves...).Won() {
			t.Errorf("deal %d is not won", n)
		}
	})
}

func TestPickWinnableEndsWithItsContext(t *testing.T) {
	_, err := PickWinnable(&cancelledLater{t.Context(), 1}, drawThree, func() game.DealNumber { return 1 })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
