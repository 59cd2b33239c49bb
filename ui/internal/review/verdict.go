package review

import (
	"harpan/internal/engine/solver"
	"harpan/ui/internal/text"
)

// verdictSummary stands at the move that lost the game, if there is one.
func (r *Review) verdictSummary(say *text.Catalog) Passage {
	summary := r.rescue(say)
	summary.Figures, summary.Title = r.results(say), r.verdictWords(say)
	summary.Footnote = say.Get("review.all_seen")
	return summary
}

// rescue names the move that would have kept the win, if the table shows the last chance of it.
func (r *Review) rescue(say *text.Catalog) (rescue Passage) {
	p, way := r.Game().Position(), r.Way()
	if len(way) == 0 {
		return rescue
	}
	rescue.Played = playedWords(say, p, r.Pointing().Played)
	rescue.Better = say.Fill("review.rescue", text.With{"Move": say.Move(p, way[0])})
	if r.hintsLoseToo {
		rescue.Words = []string{say.Get("review.bad_luck")}
	}
	return rescue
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
		moment.Title = say.Fill("review.way_ends", text.With{"Worth": result(say, r.coached.Unit, p.OnFoundations())})
	case len(way) > 0:
		moment = r.rescue(say)
		moment.Title = r.verdictWords(say)
	default:
		moment.Words = append(moment.Words, r.verdictHere(say)...)
	}
	return moment
}

// verdictHere says whether the position on the table can be won, where that is known.
func (r *Review) verdictHere(say *text.Catalog) []string {
	j, at := r.verdict, r.Game().MoveCount()
	switch point, turned := r.turningPoint(); {
	case j == nil || r.Game().Position().Won():
		return nil
	case r.played.end.Won() || turned && at <= point:
		return []string{say.Get("review.can_be_won")}
	case j.Verdict == solver.Loss || j.LostAt > 0 && at >= j.LostAt:
		return []string{say.Get("review.cannot_be_won")}
	default:
		return nil
	}
}
