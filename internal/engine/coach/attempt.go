package coach

import (
	"context"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/adviser/board"
)

// Verdict says how an attempt at a mistake's position stands.
type Verdict uint8

// The verdicts.
const (
	// Open means that nothing is lost yet, but the mistake could still be made.
	Open Verdict = iota
	// Good means about as good as the better line.
	Good
	// Worse means that the attempt gives something away too.
	Worse
)

// Attempt is the judgement of moves tried in place of a mistake.
type Attempt struct {
	Verdict Verdict
	// Cost is what a worse attempt gives away against the hints.
	Cost Amount
}

// Try judges legal moves from the view before a mistake, of which only the
// last may show a new card. While the verdict is [Open], ask again with one
// more move. The only error is the context's.
func Try(ctx context.Context, before game.View, m Mistake, tried []game.Move) (Attempt, error) {
	if len(tried) <= len(m.Better) && slices.Equal(tried, m.Better[:len(tried)]) {
		if len(tried) == len(m.Better) {
			return Attempt{Verdict: Good}, nil
		}
		return Attempt{}, nil
	}
	a := newAppraiser(before.Rules())
	best, err := hintsAfter(ctx, before, nil)
	if err != nil {
		return Attempt{}, err
	}
	cost, err := a.costOf(ctx, best, before, tried)
	// What the coach would not call a mistake will do, if it is clearly less of one.
	switch tolerance := min(max(a.unit.Notable(), m.Cost/10), m.Cost*2/3); {
	case err != nil:
		return Attempt{}, err
	case cost > tolerance || tried[0] == m.Move:
		return Attempt{Worse, max(cost, tolerance)}, nil
	case endOf(before, tried).Awaited != board.Nowhere || makesPoint(before, m.Better, tried):
		return Attempt{Verdict: Good}, nil
	}
	// The attempt is good once the mistake can no longer be made, or would no longer matter.
	if !m.Stopped() {
		now := playsOf(before, tried).end
		illegal := now.Check(m.Move) != nil
		if illegal || m.Move != game.StockClick() && now.Moved(m.Move) != before.Moved(m.Move) {
			return Attempt{Verdict: Good}, nil //nolint:nilerr // a refusal is the answer here
		}
		cost, err = a.costOf(ctx, best, before, append(slices.Clone(tried), m.Move))
	} else {
		var d difference
		d, err = a.compare(ctx, best, endOf(before, tried))
		cost = d.cost
	}
	if err != nil {
		return Attempt{}, err
	}
	if cost > m.Cost/2 {
		return Attempt{Verdict: Open}, nil
	}
	return Attempt{Verdict: Good}, nil
}

// makesPoint reports whether the moves play the card that the better line ends with.
func makesPoint(before game.View, better, tried []game.Move) bool {
	wanted := playsOf(before, better).plays
	return len(wanted) > 0 && playsOf(before, tried).makes(wanted[len(wanted)-1])
}

func (a *appraiser) costOf(ctx context.Context, best board.Board, v game.View, moves []game.Move) (Amount, error) {
	end, err := hintsAfter(ctx, v, moves)
	if err != nil {
		return 0, err
	}
	d, err := a.compare(ctx, best, end)
	return d.cost, err
}

// hintsAfter returns the board at the next new card, if the hints take over after these moves.
func hintsAfter(ctx context.Context, v game.View, moves []game.Move) (board.Board, error) {
	if end := endOf(v, moves); end.Awaited != board.Nowhere {
		return end, nil
	}
	after := playsOf(v, moves).end.View()
	line, err := adviser.Line(ctx, after)
	return endOf(after, line), err
}
