package review

import (
	"strconv"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/text"
)

// praise sums up a game without a mistake, which has come as far as end.
func praise(say *text.Catalog, j coach.Judgement, end game.Position, o Options) string {
	whose := text.ID("played_")
	if o.Own {
		whose = "own_"
	}
	switch {
	case j.Won:
		return say.Get("praise." + whose + "won")
	case o.FreeStop && j.Result > j.Unit.Result(end.View()): // there is more to play for
		return say.Get("praise.so_far")
	case j.Cost >= 2*j.Unit.Notable():
		return say.Get("praise.slips")
	case j.Luck <= -j.Unit.Notable():
		return say.Get("praise." + whose + "bad_luck")
	default:
		return say.Get("praise." + whose + "well")
	}
}

// summary is what the review opens on: the three results, and the game's one lesson.
func (r *Review) summary(say *text.Catalog) Passage {
	j := r.coached
	summary := Passage{Figures: r.results(say), Title: say.Get("review.judging"), Footnote: r.resultsFootnote(say)}
	if !j.Done {
		return summary
	}
	i, found := j.Lesson()
	if !found {
		summary.Title, summary.Words = praise(say, j, r.played.end, r.options), []string{say.Get("review.try_a_move")}
		return summary
	}
	m, title := j.Mistakes[i], text.ID("review.lesson")
	if j.Won {
		title = "review.lesson_won"
	}
	summary.Title = say.Fill(title, text.With{"Kind": kind(say, m)})
	summary.Words = []string{say.Why(m.Reason)}
	summary.Better = say.Fill("review.better", text.With{"Move": say.Move(r.Game().Position(), m.Better[0])})
	summary.Played = playedWords(say, r.Game().Position(), m.Move)
	return summary
}

func kind(say *text.Catalog, m coach.Mistake) string {
	return say.Get("review.kind_" + text.ID(m.Reason.Kind()))
}

// results are the game's, the hints' on the same cards, and the best with every card known.
func (r *Review) results(say *text.Catalog) []Figure {
	const pending = "…"
	u := r.coached.Unit
	played := Figure{say.Get("review.result"), result(say, u, r.played.end.OnFoundations())}
	hints, best := Figure{say.Get("review.by_hints"), pending}, Figure{say.Get("review.par"), pending}
	if r.options.Own {
		played.Name = say.Get("review.yours")
	}
	if r.byHints != nil {
		hints.Value = result(say, u, r.byHints.OnFoundations())
	}
	if cards, proven, found := r.most(); found {
		best.Value = result(say, u, cards)
		if !proven {
			best.Name = say.Get("review.par_found")
		}
	}
	return []Figure{played, hints, best}
}

// most returns the most cards that any line is known to bring up. A search that ran out of time may have found fewer than another did.
func (r *Review) most() (cards int, proven, found bool) {
	if r.par == nil {
		return 0, false, false
	}
	cards = r.par.Par
	if r.byHints != nil {
		cards = max(cards, r.byHints.OnFoundations())
	}
	if r.HasBestWay() {
		cards = max(cards, r.best.end.OnFoundations())
	}
	return cards, r.par.ParProven || cards == game.DeckSize, true
}

func (r *Review) resultsFootnote(say *text.Catalog) string {
	words := say.Get("review.results")
	switch cards, proven, _ := r.most(); {
	case !proven || r.played.end.Won() || r.layer != Coach:
		return words
	case cards == game.DeckSize:
		return words + " " + say.Get("review.could_be_won")
	default:
		return words + " " + say.Get("review.could_not_be_won")
	}
}

// mistakeList has the mistakes in the order played, under the game's accuracy. It adds up no costs: each
// is told from where the one before left the game, so their sum may be more than was ever at stake.
func (r *Review) mistakeList(say *text.Catalog) List {
	j := r.coached
	var list List
	if !j.Done {
		return list
	}
	list.Heading = say.Get("review.no_mistakes")
	if len(j.Mistakes) > 0 {
		list.Heading = say.Count("review.mistakes", len(j.Mistakes))
	}
	if percent, rated := j.Accuracy.Percent(); rated {
		list.Heading += text.Separator + say.Fill("review.accuracy", text.With{"Share": say.Percent(float64(percent) / 100)})
	}
	shown, anyShown := r.mistakeShown()
	for i, m := range j.Mistakes {
		words := say.Fill("review.listed", text.With{"Number": say.Number(int64(m.At)), "Kind": kind(say, m)})
		if m.Stopped() {
			words = text.Capitalised(kind(say, m))
		}
		list.Rows = append(list.Rows, Row{
			Number: strconv.Itoa(i + 1), Parts: plainParts(words), Value: loss(say, j.Unit, m.Cost.Rounded()),
			Chosen: anyShown && i == shown, Link: Link{to: toPosition, index: m.At - 1},
		})
	}
	return list
}
