package pages

import (
	"context"

	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/internal/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/text"
)

// PastGameActions are what can be done with a game in the history.
type PastGameActions struct {
	Review, Again func(game.Record)
	Failed        func(error)
}

const gamesToAPage = 20

type historyPage struct {
	games         []store.Summary
	offset, total int
}

// History lists past games, newest first.
func (p *Pages) History(actions PastGameActions) {
	var page loaded[historyPage]
	turnTo := func(s *kit.Sheet, offset int) {
		s.ScrollToTop()
		page.load(p, s, func() (historyPage, error) {
			games, total, err := p.Store.History(offset, gamesToAPage)
			return historyPage{games, offset, total}, err
		})
	}
	turnTo(p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		shown := kit.Page{Title: p.Say.Get("action.history"), Tall: true}
		shown.Body = page.or(p, func(h historyPage) parts {
			return p.pastGames(h, func(g store.Summary) { p.pastGame(g, actions, &page.job) })
		})
		if h := page.value; h.total > gamesToAPage {
			newer := kit.NewButton(p.Say.Get("history.newer"), kit.Plain, func() { turnTo(s, h.offset-gamesToAPage) })
			older := kit.NewButton(p.Say.Get("history.older"), kit.Plain, func() { turnTo(s, h.offset+gamesToAPage) })
			newer.SetEnabled(h.offset > 0)
			older.SetEnabled(h.offset+gamesToAPage < h.total)
			shown.Buttons = []*kit.Button{newer, older}
		}
		return shown
	}), 0)
}

func (p *Pages) pastGames(h historyPage, open func(store.Summary)) parts {
	if h.total == 0 {
		return p.nothingYet(look.IconHistory, "history.empty")
	}
	items := parts{kit.Caption(p.Say.Fill("history.range", text.With{
		"First": p.Say.Number(int64(h.offset + 1)), "Last": p.Say.Number(int64(h.offset + len(h.games))), "Total": p.Say.Number(int64(h.total)),
	}))}
	for _, g := range h.games {
		item := kit.NewItem("", p.ending(g), p.circumstances(g), func() { open(g) })
		switch {
		case g.Practice:
			item.Ending(text.Capitalised(p.Say.Get("deal.practice")), look.Muted)
		case g.Rules.Scoring == game.Vegas:
			item.Ending(p.Say.Money(int64(g.Score)), moneyInk(int64(g.Score)))
		case g.Rules.Scoring == game.Standard:
			item.Ending(p.Say.Number(int64(g.Score)), theme.ColorNameForeground)
		}
		items = append(items, item)
	}
	return parts{kit.Column(0, items...)}
}

func (p *Pages) ending(g store.Summary) string {
	if g.Won {
		return p.Say.Fill("history.won", text.With{"Time": text.Clock(g.Played)})
	}
	return p.Say.Count("history.lost", g.OnFoundations)
}

func (p *Pages) circumstances(g store.Summary) string {
	ended := g.Ended.Local()
	return p.Say.Date(ended) + ended.Format(" 15:04") + "\n" + p.Say.Rules(g.Rules) + "\n" + p.Say.Deal(g.Number, g.Facts)
}

// pastGame reads the whole record in a job of the list, so that closing the list cancels it.
func (p *Pages) pastGame(g store.Summary, actions PastGameActions, job *loop.Job) {
	withRecord := func(do func(game.Record)) func() {
		return func() {
			loop.Run(p.Loop, job, func(context.Context) func() {
				r, err := p.Store.Game(g.ID)
				if err != nil {
					return func() { actions.Failed(err) }
				}
				return func() { do(r) }
			}, func(then func()) { then() })
		}
	}
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		yesNo := map[bool]string{true: p.Say.Get("state.yes"), false: p.Say.Get("state.no")}
		body := parts{kit.Body(p.circumstances(g)), kit.Row(
			kit.NewFigure(p.Say.Get("figure.time"), text.Clock(g.Played)), kit.NewFigure(p.Say.Get("figure.moves"), p.Say.Number(int64(g.Moves))),
			kit.NewFigure(p.Say.Get("action.undo"), yesNo[g.UsedUndo]), kit.NewFigure(p.Say.Get("action.hint"), yesNo[g.UsedHints]))}
		return kit.Page{Title: p.ending(g), Body: body, Buttons: []*kit.Button{
			p.button(s, "button.play_again", kit.Plain, withRecord(actions.Again)), p.button(s, "button.review", kit.Primary, withRecord(actions.Review)),
		}}
	})
}
