// Package coach splits the result of a game into skill and luck, and explains
// the mistakes. It judges each decision on the cards seen until then.
// docs/coach.md describes the method and how well it does.
package coach

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// Judgement is what the coach makes of a game. Once it is done,
// Expected − Cost + Luck = Result.
type Judgement struct {
	Unit Unit
	// Expected is what the hints make on average from the cards seen at the deal.
	Expected Amount
	// Cost is what all decisions gave away on average. It is never less than that of the mistakes.
	Cost         Amount
	Luck, Result Amount
	// Prospects are what the hints would make on average from the deal, and from after each move.
	Prospects []Amount
	// Mistakes are the decisions worth telling, in the order played.
	Mistakes []Mistake
	Accuracy Accuracy
	Won      bool
	// Done is false while later moves remain to be judged. Luck is then 0.
	Done bool
}

// Mistake is a decision that clearly gave something away.
type Mistake struct {
	// At is the move's number, from 1. Stopping has the number after the last move.
	At int
	// Move is the zero move for stopping.
	Move game.Move
	// Better is what the hints would have played, as far as the move that Reason is about.
	Better []game.Move
	// Onward goes on from Better to the point of Reason, where that lies beyond a new card.
	// It uses seen cards alone, and so is legal whatever shows on the way.
	Onward []game.Move
	// Sequel is the best that could follow Move, as far as the loss shows. It too uses seen cards alone.
	Sequel []game.Move
	Cost   Amount
	Reason Reason
}

// Stopped reports whether the mistake was to play no further.
func (m Mistake) Stopped() bool { return m.Move == game.Move{} }

// BetterLine returns the better moves, all the way to the point of the reason.
func (m Mistake) BetterLine() []game.Move { return slices.Concat(m.Better, m.Onward) }

// PlayedLine returns the move and the best that could follow it. It is empty for stopping.
func (m Mistake) PlayedLine() []game.Move {
	if m.Stopped() {
		return nil
	}
	return slices.Concat([]game.Move{m.Move}, m.Sequel)
}

// Lesson returns the index of the mistake that there is most to learn from, if there is any.
func (j Judgement) Lesson() (index int, found bool) {
	for i, m := range j.Mistakes {
		if m.Cost > j.Mistakes[index].Cost {
			index = i
		}
	}
	return index, len(j.Mistakes) > 0
}

// HintsResult returns where the hints end on a game's cards. They see no more than a player does.
// The only error is the context's.
func HintsResult(ctx context.Context, deal game.Deal, r game.Rules) (game.Position, error) {
	g := game.New(deal, r)
	_, err := adviser.Autoplay(ctx, g)
	return g.Position(), err
}

// Options adjust [Judge].
type Options struct {
	// FreeStop charges nothing for stopping. Result is then the prospects at the last move.
	FreeStop bool
	// Progress, if set, gets the judgement so far after each new card, and may keep it.
	Progress func(Judgement)
}

// Judge judges a game up to its record's cursor. The same game gets the same
// judgement on every machine. It fails if the record does not replay or the context ends.
func Judge(ctx context.Context, record game.Record, o Options) (Judgement, error) {
	g, err := game.Resume(record)
	if err != nil {
		return Judgement{}, err
	}
	a := newAppraiser(record.Rules)
	j := Judgement{Unit: a.unit, Won: g.Position().Won(), Result: a.unit.Result(g.Position().View())}
	var told, untold Amount
	for s := range stretches(g.Start(), g.Moves()) {
		if err := a.judge(ctx, s, o.FreeStop); err != nil {
			return Judgement{}, err
		}
		for _, d := range s {
			for len(j.Prospects) <= d.index {
				j.Prospects = append(j.Prospects, d.prospects)
			}
			j.Accuracy.count(d, a.unit)
			if !d.worthTelling(a.unit) {
				untold += d.cost
				continue
			}
			told += d.cost
			reason, better := explain(d)
			j.Mistakes = append(j.Mistakes, Mistake{At: d.index + 1, Move: d.move, Better: better, Sequel: d.sequel, Cost: d.cost, Reason: reason})
		}
		// Small costs are mostly noise of either sign, which cancels only if it is summed before it is cut off at zero.
		j.Expected, j.Cost = j.Prospects[0], told+max(untold, 0)
		if o.Progress != nil {
			so := j
			so.Prospects, so.Mistakes = slices.Clip(j.Prospects), slices.Clip(j.Mistakes)
			o.Progress(so)
		}
	}
	if o.FreeStop {
		j.Result = j.Prospects[g.MoveCount()]
	}
	j.Luck, j.Done = j.Result-j.Expected+j.Cost, true
	return j, nil
}

// method counts the changes to the coach or the adviser's search that change judgements.
const method = 2

// Version changes whenever judgements under these rules do, so that a cache can key on it.
func Version(r game.Rules) string {
	// A few estimates stand for the network's weights.
	sum := fnv.New32a()
	for deal := range game.DealNumber(4) {
		b := board.Of(game.NewPosition((deal + 1).Deal(), r).View())
		_, _ = fmt.Fprint(sum, value.For(r).Estimate(&b), edgeFor(r)) // a hash takes every write
	}
	return fmt.Sprintf("%d-%08x", method, sum.Sum32())
}
