// Package coach splits the result of a game into skill and luck, and explains
// the mistakes. It judges each decision on the cards seen until then.
// docs/coach.md describes the method and how well it does.
package coach

import (
	"context"
	"fmt"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/adviser/search"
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
	a, moves := newValuer(record.Rules), g.Moves()
	j := Judgement{Unit: a.unit, Won: g.Position().Won(), Result: a.unit.Result(g.Position().View())}
	var sure, noise Amount
	// now is the position of the next prospect.
	now := g.Start()
	for s := range stretches(g.Start(), moves) {
		if err := a.judge(ctx, s, o.FreeStop); err != nil {
			return Judgement{}, err
		}
		for i := range s {
			d := &s[i]
			for len(j.Prospects) <= d.index {
				j.Prospects = append(j.Prospects, max(d.prospects, a.unit.Result(now.View())))
				if played := len(j.Prospects); played <= len(moves) {
					now, _ = now.Apply(moves[played-1])
				}
			}
			j.Accuracy.count(d, a.unit)
			if !d.clear || d.cost < a.unit.Notable() {
				noise += d.cost
				continue
			}
			sure += d.cost
			if m, told := mistakeOf(d, a.unit, nextMoves(now, moves[min(d.index+1, len(moves)):])); told {
				j.Mistakes = withMistake(j.Mistakes, m)
			}
		}
		// Small costs are mostly noise of either sign, which cancels only if it is summed before it is cut off at zero.
		j.Expected, j.Cost = j.Prospects[0], sure+max(noise, 0)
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

// nextMoves returns the story of the first few moves from a position, as the player went on to make them.
func nextMoves(p game.Position, moves []game.Move) story {
	const few = 6
	s := story{end: p}
	for _, m := range moves[:min(len(moves), few)] {
		s = s.then(m)
	}
	return s
}

// method counts the changes to the coach that change judgements.
const method = 5

// Version changes whenever judgements under these rules do, so that a cache can key on it.
func Version(r game.Rules) string {
	return fmt.Sprintf("%d-%s-%d", method, search.Version(r), gains[groupOf(r)])
}
