package pages

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/internal/player/stats"
	"harpan/internal/zone"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// PastGameActions are what can be done with a game in the history.
type PastGameActions struct {
	Review, Again func(game.Record)
	Failed        func(error)
}

const gamesToAPage = 20

// historyPage is the list of past games, as far as the player has filtered and turned it.
type historyPage struct {
	*Pages
	actions PastGameActions
	past    loaded[stats.Past]
	filter  stats.Filter
	offset  int
}

// History lists past games, newest first.
func (p *Pages) History(actions PastGameActions) {
	h := &historyPage{Pages: p, actions: actions}
	h.past.load(p, p.Sheets.Open(h.page), books.Archive.Past)
}

func (h *historyPage) page(s *kit.Sheet) kit.Page {
	show := func(filter stats.Filter, offset int) {
		h.filter, h.offset = filter, offset
		s.ScrollToTop()
		s.Rebuild()
	}
	games := h.past.value.History(h.filter)
	page := kit.Page{Title: h.Say.Get("action.history"), Tall: true, Wide: true, Body: h.past.or(h.Pages, func(past stats.Past) parts {
		if len(past.Since(past.StatisticsReset)) == 0 {
			return h.nothingYet(look.IconHistory, "history.empty")
		}
		return parts{kit.Column(kit.Close, append(parts{h.filters(func(f stats.Filter) { show(f, 0) })}, h.rows(games)...)...)}
	})}
	if len(games) > gamesToAPage {
		newer := kit.NewButton(h.Say.Get("history.newer"), kit.Plain, func() { show(h.filter, h.offset-gamesToAPage) })
		older := kit.NewButton(h.Say.Get("history.older"), kit.Plain, func() { show(h.filter, h.offset+gamesToAPage) })
		newer.SetEnabled(h.offset > 0)
		older.SetEnabled(h.offset+gamesToAPage < len(games))
		page.Buttons = []*kit.Button{newer, older}
	}
	return page
}

func (h *historyPage) filters(choose func(stats.Filter)) fyne.CanvasObject {
	var buttons []*kit.Button
	for f, name := range []text.ID{stats.All: "history.all", stats.Wins: "history.wins", stats.Losses: "history.losses", stats.Dailies: "history.dailies"} {
		b := kit.NewButton(h.Say.Get(name), kit.Flat, func() { choose(stats.Filter(f)) })
		if stats.Filter(f) == h.filter {
			b.Emphasis, b.State = kit.Primary, h.Say.Get("state.chosen")
		}
		buttons = append(buttons, b)
	}
	return kit.Buttons(buttons...)
}

// rows lists a page of the games, in two columns where there is room.
func (h *historyPage) rows(games []*store.Summary) parts {
	if len(games) == 0 {
		return h.nothingYet(look.IconSearch, "history.none_such")
	}
	var rows parts
	for _, g := range games[h.offset:min(len(games), h.offset+gamesToAPage)] {
		rows = append(rows, h.row(g))
	}
	half := (len(rows) + 1) / 2
	return parts{
		kit.Caption(h.Say.Fill("history.range", text.With{
			"First": h.Say.Number(int64(h.offset + 1)), "Last": h.Say.Number(int64(h.offset + len(rows))), "Total": h.Say.Number(int64(len(games))),
		})),
		kit.Grid(min(2, len(rows)), kit.Close, kit.Column(kit.Close, rows[:half]...), kit.Column(kit.Close, rows[half:]...)),
	}
}

func (h *historyPage) row(g *store.Summary) fyne.CanvasObject {
	ending, score := kit.Body(h.ending(g)), kit.Strong("")
	if g.Won {
		ending = kit.Strong(h.ending(g))
	}
	switch {
	case g.Practice:
		score = kit.Body(text.Capitalised(h.Say.Get("deal.practice"))).Inked(look.Muted)
	case g.Rules.Scoring == game.Vegas:
		score = h.kronor(int64(g.Score))
	case g.Rules.Scoring == game.Standard:
		score = kit.Strong(h.Say.Number(int64(g.Score)))
	}
	detail := h.briefly(g)
	tile := kit.NewTile(h.ending(g)+", "+score.AccessibilityLabel()+", "+detail,
		kit.Ended(kit.Column(0, kit.Ended(ending, score), kit.Caption(detail)), kit.NewSign(look.IconNext, 16, theme.ColorNameForeground)),
		func() { h.open(g) })
	tile.LeastWidth = 320
	return tile
}

func (h *historyPage) ending(g *store.Summary) string {
	if g.Won {
		return h.Say.Fill("history.won", text.With{"Time": text.Clock(g.Played)})
	}
	return h.Say.Count("history.lost", g.OnFoundations)
}

// briefly says when and what was played, in what one line holds on a phone.
func (h *historyPage) briefly(g *store.Summary) string {
	ended := zone.Local(g.Ended)
	words := []string{h.Say.Date(ended), h.Say.Fill("rules.draw", text.With{"Count": g.Rules.Draw.String()})}
	if ended.Year() == zone.Local(h.Loop.Now()).Year() {
		words[0] = h.Say.Day(ended) + " " + ended.Format(h.Say.Get("format.time"))
	}
	if pick := stats.PickOf(g.Facts); pick != stats.Random {
		words = append(words, h.Say.Pick(pick))
	}
	return strings.Join(words, text.Separator)
}

// open shows one game. Its record is read in a job of the list, so that closing the list cancels that.
func (h *historyPage) open(g *store.Summary) {
	withRecord := func(do func(game.Record)) func() {
		return func() {
			read := func(_ context.Context, archive books.Archive) (game.Record, error) { return archive.Game(g.ID) }
			books.Read(h.Disk, &h.past.job, read, func(r game.Record, err error) {
				if err != nil {
					h.actions.Failed(err)
					return
				}
				r.Facts = g.Facts // which know a day's deal
				do(r)
			})
		}
	}
	var graded loaded[grade.Grade]
	sheet := h.Sheets.Open(func(s *kit.Sheet) kit.Page {
		yesNo := map[bool]string{true: h.Say.Get("state.yes"), false: h.Say.Get("state.no")}
		verdict := "…"
		if graded.ready && graded.err == nil {
			verdict = h.Say.Grade(graded.value)
		}
		body := parts{
			kit.Body(strings.Join([]string{h.Say.Moment(zone.Local(g.Ended)), h.Say.Rules(g.Rules), h.Say.Deal(g.Number, g.Facts), verdict}, "\n")),
			kit.Row(
				kit.NewFigure(h.Say.Get("figure.time"), text.Clock(g.Played)), kit.NewFigure(h.Say.Get("figure.moves"), h.Say.Number(int64(g.Moves))),
				kit.NewFigure(h.Say.Get("history.undo"), yesNo[g.UsedUndo]), kit.NewFigure(h.Say.Get("history.hints"), yesNo[g.UsedHints])),
		}
		if theirs, contested := record.Rival(g.Facts); contested {
			mine := record.Result{Cards: g.OnFoundations, Score: g.Score, Time: g.Played.Truncate(time.Second), Moves: g.Moves, Help: record.HelpOf(g.Facts)}
			body = append(body[:1], h.sideBySide(mine, theirs, g.Rules.Scoring)...)
		}
		body = append(body, h.copyResult(func(use func(game.Record)) { withRecord(use)() }))
		return kit.Page{Title: h.ending(g), Body: body, Buttons: []*kit.Button{
			h.button(s, "button.play_again", kit.Plain, withRecord(h.actions.Again)), h.button(s, "button.review", kit.Primary, withRecord(h.actions.Review)),
		}}
	})
	graded.load(h.Pages, sheet, func(archive books.Archive) (grade.Grade, error) {
		r, err := archive.Game(g.ID)
		if err != nil {
			return 0, err
		}
		played, err := game.Resume(r)
		if err != nil {
			return 0, err
		}
		return grade.OfPlayed(context.Background(), played), nil
	})
}
