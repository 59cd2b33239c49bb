package pages

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/internal/zone"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// pending stands for a figure that is being worked out.
const pending = "…"

// pastGamePage is one game of the history.
type pastGamePage struct {
	*historyPage
	game     *store.Summary
	grade    loaded[grade.Grade]
	accuracy loaded[books.Accuracy]
}

func (h *historyPage) open(g *store.Summary) {
	p := &pastGamePage{historyPage: h, game: g}
	sheet := h.Sheets.Open(p.page)
	p.grade.work(h.Pages, sheet, func(ctx context.Context, archive books.Archive) (grade.Grade, error) {
		return archive.Grade(ctx, g.ID)
	})
	if !g.Practice { // whose moves may be the hints', or a friend's
		p.accuracy.work(h.Pages, sheet, func(ctx context.Context, archive books.Archive) (books.Accuracy, error) {
			return archive.Accuracy(ctx, g.ID, g.Rules)
		})
	}
}

func (p *pastGamePage) page(s *kit.Sheet) kit.Page {
	g := p.game
	about := []string{p.Say.Moment(zone.Local(g.Ended)), p.Say.Rules(g.Rules), p.Say.DealOrRetry(g.Number, g.Facts, isRetry(g))}
	switch {
	case !p.grade.ready:
		about = append(about, pending)
	case p.grade.err == nil:
		about = append(about, p.Say.Grade(p.grade.value))
	}
	body := append(parts{p.headlines(), kit.Body(strings.Join(about, "\n"))}, p.details()...)
	return kit.Page{Title: p.ending(g), Body: append(body, p.copyResult(p.withRecord)), Buttons: []*kit.Button{
		p.button(s, "button.play_again", kit.Plain, func() { p.withRecord(p.actions.Again) }),
		p.button(s, "button.review", kit.Primary, func() { p.withRecord(p.actions.Review) }),
	}}
}

func (p *pastGamePage) headlines() fyne.CanvasObject {
	g, scoring := p.game, p.game.Rules.Scoring
	figures := parts{feltFigure(p.Say.Score(g.Score, scoring), p.Say.ScoreName(scoring))}
	if scoring == game.NoScoring {
		figures = parts{feltFigure(p.Say.Number(int64(g.OnFoundations)), p.Say.Get("history.cards"))}
	}
	if !g.Practice {
		figures = append(figures, feltFigure(p.accuracyInWords(), p.Say.Get("history.accuracy")))
	}
	return p.onFelt(kit.Row(figures...))
}

func (p *pastGamePage) accuracyInWords() string {
	switch a := p.accuracy; {
	case !a.ready:
		return pending
	case a.err != nil || !a.value.Rated:
		return "–"
	default:
		return p.Say.Percent(float64(a.value.Percent) / 100)
	}
}

func (p *pastGamePage) details() parts {
	g := p.game
	if theirs, contested := record.Rival(g.Facts); contested {
		mine := record.Result{Cards: g.OnFoundations, Score: g.Score, Time: g.Played.Truncate(time.Second), Moves: g.Moves, Help: record.HelpOf(g.Facts)}
		return p.sideBySide(mine, theirs, g.Rules.Scoring)
	}
	yesNo := map[bool]string{true: p.Say.Get("state.yes"), false: p.Say.Get("state.no")}
	return parts{kit.Row(
		kit.NewFigure(p.Say.Get("figure.time"), text.Clock(g.Played)), kit.NewFigure(p.Say.Get("figure.moves"), p.Say.Number(int64(g.Moves))),
		kit.NewFigure(p.Say.Get("history.undo"), yesNo[g.UsedUndo]), kit.NewFigure(p.Say.Get("history.hints"), yesNo[g.UsedHints]))}
}

// withRecord reads the whole game in a job of the list, so that closing the list cancels it.
func (p *pastGamePage) withRecord(use func(game.Record)) {
	g := p.game
	read := func(_ context.Context, archive books.Archive) (game.Record, error) { return archive.Game(g.ID) }
	books.Read(p.Disk, &p.past.job, read, func(r game.Record, err error) {
		if err != nil {
			p.actions.Failed(err)
			return
		}
		r.Facts = g.Facts // which know a day's deal
		use(r)
	})
}
