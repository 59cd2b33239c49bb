package review

import (
	"strconv"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/text"
)

// Headline sums up a finished judgement in one sentence, with no full stop. Own says that the game was the player's.
func Headline(say *text.Catalog, j coach.Judgement, own bool) string {
	told, _ := roundedCosts(j)
	count := len(j.Mistakes)
	whose := text.ID("played_")
	if own {
		whose = "own_"
	}
	words := "headline." + whose
	switch {
	case count == 1 && j.Mistakes[0].Stopped():
		return say.Fill(words+"gave_up", text.With{"Cost": cost(say, j.Unit, told)})
	case count > 0 && j.Won:
		return say.Count(words+"won_despite", count, text.With{"Many": spelt(say, count)})
	case count > 0:
		return text.Capitalised(say.Count(words+"mistakes", count, text.With{"Many": spelt(say, count), "Cost": cost(say, j.Unit, told)}))
	case j.Won:
		return say.Get(words + "won")
	case j.Cost >= 2*j.Unit.Notable():
		return say.Fill(words+"slips", text.With{"Cost": cost(say, j.Unit, j.Cost)})
	case j.Luck <= -j.Unit.Notable():
		return say.Get(words + "bad_luck")
	default:
		return say.Get(words + "well")
	}
}

// roundedCosts returns what the mistakes cost as each is shown, and that with all the smaller costs.
func roundedCosts(j coach.Judgement) (told, all coach.Amount) {
	all = j.Cost
	for _, m := range j.Mistakes {
		shown := coach.Amount(m.Cost.Rounded()) * coach.One
		told, all = told+shown, all+shown-m.Cost
	}
	return told, all
}

// Why says in one sentence what was wrong with a decision.
func Why(say *text.Catalog, why coach.Reason) string {
	return say.Why(why)
}

// Cost writes what a decision gave away.
func Cost(say *text.Catalog, r game.Rules, a coach.Amount) string {
	return cost(say, coach.UnitOf(r), a)
}

func cost(say *text.Catalog, u coach.Unit, a coach.Amount) string {
	if u == coach.Kronor {
		return say.Amount(int64(a.Rounded()))
	}
	return say.Count("review.points", a.Rounded())
}

// worth writes a result or a prospect.
func worth(say *text.Catalog, u coach.Unit, units int) string {
	if u == coach.Kronor {
		return say.Money(int64(units))
	}
	return say.Percent(float64(units) / 100)
}

// change writes a gain or a loss.
func change(say *text.Catalog, u coach.Unit, units int) string {
	switch {
	case u == coach.Kronor || units == 0:
		return worth(say, u, units)
	case units > 0:
		return "+" + worth(say, u, units)
	default:
		return "–" + worth(say, u, -units)
	}
}

// spelt writes a count of mistakes, in letters if it is small.
func spelt(say *text.Catalog, count int) string {
	const mostSpelt = 9
	if count > mostSpelt {
		return say.Number(int64(count))
	}
	return say.Get(text.ID("headline.n").Numbered(count))
}

func (r *Review) coachSummary(say *text.Catalog) Passage {
	j := r.coached
	if !j.Done {
		return Passage{Title: say.Get("review.judging")}
	}
	last := text.ID("review.result")
	if r.options.FreeStop && j.Result != j.Unit.Result(r.played.end.View()) {
		last = "review.prospects"
	}
	// Luck takes the rounding, so that the figures add up as they are shown.
	_, costs := roundedCosts(j)
	expected, given, result := j.Expected.Rounded(), costs.Rounded(), j.Result.Rounded()
	return Passage{
		Title: Headline(say, j, r.options.Own),
		Figures: []Figure{
			{say.Get("review.expected"), worth(say, j.Unit, expected)},
			{say.Get("review.skill"), change(say, j.Unit, -given)},
			{say.Get("review.luck"), change(say, j.Unit, result-expected+given)},
			{say.Get(last), worth(say, j.Unit, result)},
		},
		Footnote: say.Get("review.expected_" + text.ID(j.Unit.String())),
	}
}

func (r *Review) coachMoment(say *text.Catalog) Passage {
	j, p := r.coached, r.Game().Position()
	i, found := r.AtMistake()
	if !found {
		moment := r.plainMoment(say)
		if r.overview && j.Done && len(j.Mistakes) > 0 {
			moment.Words = []string{say.Get("review.pick_a_mark")}
		} else if moveCount := r.Game().MoveCount(); !r.overview && moveCount < len(j.Prospects) && !p.Won() {
			prospects := worth(say, j.Unit, j.Prospects[moveCount].Rounded())
			moment.Words = append(moment.Words, say.Fill("review.from_here_"+text.ID(j.Unit.String()), text.With{"Worth": prospects}))
		}
		return moment
	}
	m := j.Mistakes[i]
	title := text.ID("review.mistake")
	if len(j.Mistakes) == 1 || !j.Done {
		title = "review.only_mistake"
	}
	return Passage{
		Title:  say.Fill(title, text.With{"Number": strconv.Itoa(i + 1), "Total": strconv.Itoa(len(j.Mistakes)), "Cost": cost(say, j.Unit, m.Cost)}),
		Words:  []string{Why(say, m.Reason)},
		Played: playedWords(say, p, m.Move),
		Better: betterWords(say, p, m.Better),
	}
}

func playedWords(say *text.Catalog, p game.Position, m game.Move) string {
	if m == (game.Move{}) {
		return ""
	}
	return say.Fill("review.played", text.With{"Move": say.Move(p, m)})
}

// betterWords names the first of the moves, which is drawn, and the last, which the reason is about.
func betterWords(say *text.Catalog, p game.Position, moves []game.Move) string {
	words, last := say.Fill("review.better", text.With{"Move": say.Move(p, moves[0])}), len(moves)-1
	if last == 0 || moves[last] == moves[0] && moves[0] == game.StockClick() {
		return words
	}
	for _, m := range moves[:last] {
		p, _ = p.Apply(m) // the coach's moves are legal
	}
	then := text.ID("review.later")
	if last == 1 {
		then = "review.then"
	}
	return words + " " + say.Fill(then, text.With{"Move": say.Move(p, moves[last])})
}
