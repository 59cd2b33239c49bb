package review

import (
	"strconv"

	"harpan/game"
	"harpan/internal/solver"
	"harpan/ui/internal/text"
)

// Findings says what is known so far, a sentence or two for each thing, the verdict first.
func (r *Review) Findings(say *text.Catalog) []string {
	findings := []string{r.verdict(say)}
	if r.par != nil {
		findings = append(findings, r.comparePar(say))
	}
	if r.advice != nil && r.judgement.LostAtProven {
		findings = append(findings, r.luck(say))
	}
	if r.adviserAt != nil {
		findings = append(findings, adviserResult(say, *r.adviserAt))
	} else if r.judgement != nil {
		findings = append(findings, say.Get("review.more_to_come"))
	}
	return findings
}

func (r *Review) verdict(say *text.Catalog) string {
	j := r.judgement
	switch {
	case r.end.Won():
		return say.Get("review.won")
	case j == nil:
		return say.Fill("review.searching", text.With{"Done": say.Percent(float64(r.progress) / 100)})
	case j.Verdict == solver.Loss:
		return say.Get("review.never_winnable")
	case j.Verdict == solver.Unknown:
		return say.Get("review.unknown")
	case j.LostAt > 0 && j.LostAtProven:
		return say.Fill("review.lost_at", text.With{"Number": strconv.Itoa(j.LostAt)})
	case j.LostAt > 0:
		return say.Fill("review.lost_by", text.With{"Number": strconv.Itoa(j.LostAt)})
	case j.RescueFrom == r.Length():
		return say.Get("review.still_winnable")
	default:
		return say.Get("review.winnable")
	}
}

func (r *Review) comparePar(say *text.Catalog) string {
	words, best := text.ID("review.par_at_least"), game.VegasResult(r.par.Par)
	switch {
	case r.par.ParProven && best == r.end.Score():
		words = "review.par_reached"
	case r.par.ParProven:
		words = "review.par"
	}
	return say.Fill(words, text.With{"Made": say.Money(int64(r.end.Score())), "Par": say.Money(int64(best))})
}

// luck tells bad luck from bad play by what the adviser, knowing no more than the player, would have done.
func (r *Review) luck(say *text.Catalog) string {
	losing := r.judgement.LostAt - 1
	if !r.advice.Found {
		return say.Get("review.adviser_gave_up")
	}
	if r.advice.Move == r.moves[losing] {
		return say.Get("review.bad_luck")
	}
	return say.Fill("review.other_advice", text.With{"Move": say.Move(r.advice.position, r.advice.Move)})
}

func adviserResult(say *text.Catalog, end game.Position) string {
	switch {
	case end.Won():
		return say.Get("review.adviser_wins")
	case end.Rules().Scoring == game.Vegas:
		return say.Fill("review.adviser_makes", text.With{"Made": say.Money(int64(end.Score()))})
	default:
		return say.Count("review.adviser_cards", end.OnFoundations())
	}
}

// Moment describes the position looked at, by the move that was played from it.
func (r *Review) Moment(say *text.Catalog) string {
	played, p := r.Game.MoveCount(), r.Game.Position()
	words := say.Count("review.end", played)
	if played < r.Length() {
		words = say.Fill("review.move", text.With{
			"Number": strconv.Itoa(played + 1), "Total": strconv.Itoa(r.Length()), "Move": say.Move(p, r.moves[played]),
		})
	}
	if rescue := r.Rescue(); len(rescue) > 0 {
		words += " " + say.Fill("review.rescue", text.With{"Move": say.Move(p, rescue[0])})
	}
	return words
}
