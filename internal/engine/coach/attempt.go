package coach

import (
	"context"
	"slices"

	"harpan/game"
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

// Try judges legal moves that are tried in place of a mistake. The views are those before each
// of the moves, and after the last. While the verdict is [Open], ask again with one more move.
// The only error is the context's.
func Try(ctx context.Context, views []game.View, m Mistake, tried []game.Move) (Attempt, error) {
	t := trial{valuer: newValuer(views[0].Rules()), Mistake: m, views: views, tried: tried}
	if len(tried) > len(m.Better) || !slices.Equal(tried, m.Better[:len(tried)]) {
		cost, err := t.cost(ctx)
		// What the coach would not call a mistake will do, if it is clearly less of one.
		tolerance := min(max(t.unit.Notable(), m.Cost/10), m.Cost*2/3)
		if err != nil {
			return Attempt{}, err
		}
		if cost > tolerance || tried[0] == m.Move {
			return Attempt{Worse, max(cost, tolerance)}, nil
		}
	} else if len(tried) < len(m.Better) {
		return Attempt{Verdict: Open}, nil
	}
	open, err := t.choiceIsOpen(ctx)
	if open || err != nil {
		return Attempt{Verdict: Open}, err
	}
	return Attempt{Verdict: Good}, nil
}

// trial is an attempt that is being judged.
type trial struct {
	*valuer
	Mistake
	views []game.View
	tried []game.Move
}

// cost returns what the moves since the last new card give away. Those before it have passed already.
func (t *trial) cost(ctx context.Context) (Amount, error) {
	since := len(t.tried) - 1
	for since > 0 && !showsCard(t.views[since-1], t.tried[since-1]) {
		since--
	}
	return t.costOf(ctx, t.views[since], t.tried[since:])
}

// choiceIsOpen reports whether the mistake can still be made, and would still matter.
// To play the card that suffered, or to draw new cards instead, is to have chosen.
func (t *trial) choiceIsOpen(ctx context.Context) (bool, error) {
	last, now := len(t.tried)-1, t.views[len(t.tried)]
	drewNew := t.tried[last] == game.StockClick() && showsCard(t.views[last], t.tried[last])
	if drewNew || t.madePoint() {
		return false, nil
	}
	if t.Stopped() {
		if showsCard(t.views[last], t.tried[last]) {
			return false, nil
		}
		best, err := t.hintsAfter(ctx, now, nil)
		if err != nil {
			return false, err
		}
		d, err := t.compare(ctx, best, board.Of(now))
		return d.cost > t.Cost/2, err
	}
	again, possible := t.mistakeAgain(now)
	if !possible {
		return false, nil
	}
	cost, err := t.costOf(ctx, now, []game.Move{again})
	return cost > t.Cost/2, err
}

// madePoint reports whether a tried move plays the card that the reason says should have been played.
func (t *trial) madePoint() bool {
	wanted := t.Reason.Other
	if t.Stopped() || t.Move == game.StockClick() {
		wanted = t.Reason.Card
	}
	for i, m := range t.tried {
		if m != game.StockClick() && t.views[i].Moved(m) == wanted {
			return true
		}
	}
	return false
}

// mistakeAgain returns the move that repeats the mistake in a later view, if there is one.
func (t *trial) mistakeAgain(now game.View) (game.Move, bool) {
	before := t.views[0]
	if t.Move == game.StockClick() {
		return t.Move, now.Check(t.Move) == nil
	}
	s, hindered := storyOf(now).repeat(storyOf(before, t.Move).last(), nil)
	if hindered != noObstacle || len(s.moves) > 1 {
		return game.Move{}, false
	}
	return s.moves[0], true
}

// costOf returns what moves give away against the hints. Only the last may show a card.
func (a *valuer) costOf(ctx context.Context, v game.View, moves []game.Move) (Amount, error) {
	best, err := a.hintsAfter(ctx, v, nil)
	if err != nil {
		return 0, err
	}
	end, err := a.hintsAfter(ctx, v, moves)
	if err != nil {
		return 0, err
	}
	d, err := a.compare(ctx, best, end)
	return d.cost, err
}

// hintsAfter returns the board at the next new card, if the hints take over after these moves.
func (a *valuer) hintsAfter(ctx context.Context, v game.View, moves []game.Move) (board.Board, error) {
	if end := endOf(v, moves); end.Awaited != board.Nowhere {
		return end, nil
	}
	after := storyOf(v, moves...).end.View()
	line, err := a.hints(ctx, after)
	return endOf(after, line), err
}
