package review

import (
	"harpan/game"
	"harpan/internal/engine/solver"
	"harpan/ui/internal/text"
)

func (r *Review) verdictSummary(say *text.Catalog) Passage {
	summary := Passage{Title: r.verdictWords(say)}
	if r.par != nil {
		best := say.Money(int64(game.VegasResult(r.par.Par)))
		name := text.ID("review.par")
		if !r.par.ParProven {
			name = "review.par_found"
		}
		summary.Figures = []Figure{{say.Get("review.result"), say.Money(int64(r.played.end.Score()))}, {say.Get(name), best}}
		if r.hinted != nil {
			summary.Figures = append(summary.Figures, Figure{say.Get("review.by_hints"), say.Money(int64(r.hinted.end.Score()))})
		}
	} else if r.hinted != nil {
		summary.Figures = []Figure{
			{say.Get("review.result"), say.Count("pile.cards", r.played.end.OnFoundations())},
			{say.Get("review.by_hints"), say.Count("pile.cards", r.hinted.end.OnFoundations())},
		}
	}
	if r.verdict != nil && r.hinted == nil {
		summary.Words = []string{say.Get("review.more_to_come")}
	}
	summary.Footnote = say.Get("review.all_seen")
	return summary
}

func (r *Review) verdictWords(say *text.Catalog) string {
	j := r.verdict
	switch {
	case r.played.end.Won():
		return say.Get("review.won")
	case j == nil:
		return say.Fill("review.searching", text.With{"Done": say.Percent(float64(r.searched) / 100)})
	case j.Verdict == solver.Loss:
		return say.Get("review.never_winnable")
	case j.Verdict == solver.Unknown:
		return say.Get("review.unknown")
	case j.LostAt > 0 && j.LostAtProven:
		return say.Fill("review.lost_at", text.With{"Number": say.Number(int64(j.LostAt))})
	case j.LostAt > 0:
		return say.Fill("review.lost_by", text.With{"Number": say.Number(int64(j.LostAt))})
	case j.RescueFrom == len(r.played.moves):
		return say.Get("review.still_winnable")
	default:
		return say.Get("review.winnable")
	}
}

func (r *Review) verdictMoment(say *text.Catalog) Passage {
	moment, p, way := r.plainMoment(say), r.Game().Position(), r.Way()
	switch {
	case r.layer == BestWay && len(way) > 0:
		moment.Title = say.Count("review.way", len(way))
	case r.layer == BestWay && p.Won():
		moment.Title = say.Get("review.way_wins")
	case r.layer == BestWay:
		moment.Title = say.Fill("review.way_ends", text.With{"Worth": say.Money(int64(p.Score()))})
	case len(way) > 0:
		moment.Words = nil
		moment.Played = playedWords(say, p, r.Pointing().Played)
		moment.Better = say.Fill("review.rescue", text.With{"Move": say.Move(p, way[0])})
		if r.hinted != nil && r.hinted.madeLosingMove && r.verdict.LostAtProven {
			moment.Words = []string{say.Get("review.bad_luck")}
		}
	}
	return moment
}
