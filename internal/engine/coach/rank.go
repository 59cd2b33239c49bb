package coach

import (
	"cmp"
	"context"
	"slices"

	"harpan/game"
)

// Choice is a move that can be made in a position, and what it is worth.
type Choice struct {
	Move game.Move
	// Line is the move and the hints after it, up to the next new card.
	Line []game.Move
	// Value is what good play makes on average after the move, and Cost how far that is below the best move's.
	Value, Cost Amount
}

// Ranking is every legal move of a position, the best first.
type Ranking []Choice

// Rank values every legal move from the seen cards alone. The only error is the context's.
func Rank(ctx context.Context, v game.View) (Ranking, error) {
	a := newValuer(v.Rules())
	hinted, err := a.hints(ctx, v)
	if err != nil {
		return nil, err
	}
	var ranking Ranking
	prospects := a.prospects(endOf(v, hinted))
	for _, m := range v.LegalMoves() {
		d := decision{before: v, move: m, hinted: hinted}
		if err := a.judgeMove(ctx, &d); err != nil {
			return nil, err
		}
		c := Choice{Move: m, Line: d.played(), Cost: max(d.cost, 0)}
		if len(hinted) > 0 && m == hinted[0] {
			ranking = slices.Insert(ranking, 0, c)
		} else {
			ranking = append(ranking, c)
		}
	}
	return ranking.from(prospects, v), nil
}

// InGame returns the ranking of the position after so many moves of a judged game, with the figures of its graph and its mistakes.
func (r Ranking) InGame(j Judgement, moveCount int, v game.View) Ranking {
	if moveCount >= len(j.Prospects) {
		return r
	}
	r = slices.Clone(r)
	for _, m := range j.Mistakes {
		if place, found := r.Place(m.Move); found && m.At == moveCount+1 {
			r[place].Cost = m.Cost
		}
	}
	return r.from(j.Prospects[moveCount], v)
}

// from gives the moves their values, counted down from the prospects of their position, and sorts them.
func (r Ranking) from(prospects Amount, v game.View) Ranking {
	for i, c := range r {
		after, _ := imagined(v).Apply(c.Move) // it is legal
		r[i].Value = max(prospects-c.Cost, UnitOf(v.Rules()).Result(after.View()))
		r[i].Cost = max(prospects-r[i].Value, 0)
	}
	slices.SortStableFunc(r, func(a, b Choice) int { return cmp.Compare(a.Cost, b.Cost) })
	return r
}

// Place returns a move's index in the ranking.
func (r Ranking) Place(m game.Move) (index int, found bool) {
	index = slices.IndexFunc(r, func(c Choice) bool { return c.Move == m })
	return index, index >= 0
}
