package review

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/text"
)

// CanTry reports whether a move can be made on the table. One from a card that is concealed could not be judged.
func (r *Review) CanTry() bool { return r.Concealed() == nil && !r.Game().Position().Won() }

// Try makes a legal move on the table, to be ranked by [Review.RankingStudy]. On a line, its next step is simply taken.
func (r *Review) Try(m game.Move) {
	outer := r.detour
	if outer != nil && outer.taken > 0 && outer.taken < len(outer.steps()) && slices.Equal(outer.steps()[outer.taken].Moves, []game.Move{m}) {
		outer.goTo(outer.side, outer.taken+1)
		return
	}
	trial := newDetour(r.Game(), nil, []game.Move{m})
	if outer != nil && outer.taken == 0 {
		outer = outer.outer // the move takes the place of the one tried before
	}
	trial.tried, trial.outer = m, outer
	trial.goTo(Made, 1)
	r.detour, r.overview = trial, false
	r.fillTrial()
}

// RankingStudy returns the work that a tried move waits for, or nil.
func (r *Review) RankingStudy() Study {
	if !r.detour.isTrial() || r.rankings[r.detour.view] != nil {
		return nil
	}
	view := r.detour.view
	return func(ctx context.Context, _ func(func())) func() {
		ranking, _ := coach.Rank(ctx, view)
		return func() {
			r.rankings[view] = ranking
			r.fillTrial()
		}
	}
}

// fillTrial gives a trial its two lines, once its position is ranked and if there is a better move.
func (r *Review) fillTrial() {
	d := r.detour
	if !d.isTrial() {
		return
	}
	ranking := r.ranking(d)
	if place, _ := ranking.Place(d.tried); place > 0 {
		d.lines = [sides][]coach.Step{coach.Steps(d.view, ranking[0].Line), madeSteps(d.view, ranking[place].Line)}
	}
}

// ranking returns that of a trial's position, or nil. On the game's own way it has the figures of the graph.
func (r *Review) ranking(trial *detour) coach.Ranking {
	ranking := r.rankings[trial.view]
	if ranking != nil && r.playedFrom(trial) {
		return ranking.InGame(r.coached, trial.from.Cursor, trial.view)
	}
	return ranking
}

// playedFrom reports whether a detour leaves the game that was played.
func (r *Review) playedFrom(d *detour) bool {
	return d.from.Cursor <= len(r.played.moves) && slices.Equal(d.from.Moves, r.played.moves[:d.from.Cursor])
}

// trialMoment places the tried move among the best few.
func (r *Review) trialMoment(say *text.Catalog) Passage {
	d, unit := r.detour, r.coached.Unit
	ranking := distinct(r.ranking(d), d.view, d.tried)
	tried, found := ranking.Place(d.tried)
	if !found {
		return Passage{Title: say.Get("review.weighing")}
	}
	moment := Passage{Footnote: say.Get("review.values_" + text.ID(unit.String()))}
	switch given := ranking[tried].Cost.Rounded(); {
	case len(ranking) == 1:
		moment.Title = say.Get("review.only_move")
	case given == 0:
		moment.Title = say.Get("review.best_move")
	case ranking[tried].Cost < unit.Notable():
		moment.Title = say.Get("review.close_move")
	default:
		moment.Title = say.Fill("review.worse_move", text.With{"Cost": cost(say, unit, given)})
	}
	moment.Ranking = r.rankingRows(say, ranking, tried)
	if tried > 0 {
		moment.Lines = d.lists(say)
	}
	return moment
}

// rankingRows lists the best few moves, the tried one and the one that was played. Moves of the same value share a number.
func (r *Review) rankingRows(say *text.Catalog, ranking coach.Ranking, tried int) (rows []Row) {
	const bestFew = 3
	d := r.detour
	floor := slices.MinFunc(ranking, func(a, b coach.Choice) int { return cmp.Compare(a.Value, b.Value) }).Value.Rounded()
	var played game.Move
	if r.playedFrom(d) && d.from.Cursor < len(r.played.moves) {
		played = r.played.moves[d.from.Cursor]
	}
	for i, c := range ranking {
		wasPlayed := played != game.Move{} && alike(d.view, c.Move, played)
		if i >= bestFew && i != tried && !wasPlayed {
			continue
		}
		given := c.Cost.Rounded() // counted down from the best, so that the figures differ by the cost that is told
		row := Row{
			Number: strconv.Itoa(1 + slices.IndexFunc(ranking, func(o coach.Choice) bool { return o.Cost.Rounded() == given })),
			Parts:  moveParts(say, d.view, c.Move), Value: worth(say, r.coached.Unit, max(ranking[0].Value.Rounded()-given, floor)),
			Chosen: i == tried, Link: Link{to: toTrial, move: c.Move},
		}
		if wasPlayed {
			row.Parts = append(row.Parts, Part{Words: say.Get("step.was_played"), Aside: true})
		}
		rows = append(rows, row)
	}
	return rows
}

// distinct leaves out the moves that differ only in which empty column they take, but keeps the tried one.
func distinct(ranking coach.Ranking, v game.View, tried game.Move) (kept coach.Ranking) {
	for _, c := range ranking {
		repeats := slices.ContainsFunc(kept, func(o coach.Choice) bool { return alike(v, c.Move, o.Move) })
		if c.Move == tried || !repeats && !alike(v, c.Move, tried) {
			kept = append(kept, c)
		}
	}
	return kept
}

func alike(v game.View, a, b game.Move) bool {
	toSpace := func(m game.Move) bool { return m.To.IsColumn() && v.Len(m.To) == 0 }
	return a == b || a.From == b.From && a.Count == b.Count && toSpace(a) && toSpace(b)
}
