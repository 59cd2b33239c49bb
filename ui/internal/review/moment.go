package review

import (
	"strconv"

	"harpan/game"
	"harpan/ui/internal/text"
)

// plainMoment tells the move that was made from the position on the table.
func (r *Review) plainMoment(say *text.Catalog) Passage {
	moment := Passage{Title: r.moveNumber(say)}
	if next := r.shown().next(); next != (game.Move{}) {
		moment.Words = []string{text.Capitalised(say.Move(r.Game().Position(), next))}
	}
	return moment
}

func (r *Review) moveNumber(say *text.Catalog) string {
	at := r.shown().game.MoveCount()
	if at == r.Length() {
		return say.Count("review.end", at)
	}
	return say.Fill("review.move", text.With{"Number": say.Number(int64(at + 1)), "Total": say.Number(int64(r.Length()))})
}

// coachMoment tells a mistake with its two lines, or else what the position is worth.
func (r *Review) coachMoment(say *text.Catalog) Passage {
	j := r.coached
	i, found := r.mistakeShown()
	if !found {
		moment := r.plainMoment(say)
		if moveCount := r.Game().MoveCount(); moveCount < len(j.Prospects) && !r.Game().Position().Won() {
			prospects := worth(say, j.Unit, j.Prospects[moveCount].Rounded())
			moment.Words = append(moment.Words, say.Fill("review.from_here_"+text.ID(j.Unit.String()), text.With{"Worth": prospects}))
			moment.Footnote = say.Get("review.try_a_move")
		}
		return moment
	}
	m, title := j.Mistakes[i], text.ID("review.mistake")
	if len(j.Mistakes) == 1 || !j.Done {
		title = "review.only_mistake"
	}
	return Passage{
		Title: say.Fill(title, text.With{"Number": strconv.Itoa(i + 1), "Total": strconv.Itoa(len(j.Mistakes)), "Cost": cost(say, j.Unit, m.Cost.Rounded())}),
		Words: []string{say.Why(m.Reason)},
		Lines: r.detourHere().lists(say),
	}
}

func playedWords(say *text.Catalog, p game.Position, m game.Move) string {
	if m == (game.Move{}) {
		return ""
	}
	return say.Fill("review.played", text.With{"Move": say.Move(p, m)})
}
