package pages

import (
	"strings"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/internal/player/stats"
	"harpan/internal/zone"
	"harpan/ui/internal/art"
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

// historyPage is the list of past games, as the player has filtered it.
type historyPage struct {
	*Pages
	actions PastGameActions
	past    loaded[stats.Past]
	filter  stats.Filter
}

// History lists past games, newest first.
func (p *Pages) History(actions PastGameActions) {
	h := &historyPage{Pages: p, actions: actions}
	h.past.load(p, p.Sheets.Open(h.page), books.Archive.Past)
}

func (h *historyPage) page(s *kit.Sheet) kit.Page {
	page := kit.Page{Title: h.Say.Get("action.history")}
	played := len(h.past.value.Since(h.past.value.StatisticsReset)) > 0
	page.Tall = played || !h.past.ready
	page.Body = h.past.or(h.Pages, func(past stats.Past) parts {
		if !played {
			return parts{h.nothingYet("history.empty")}
		}
		page.Buttons = h.filters(s)
		return h.list(past.History(h.filter))
	})
	return page
}

// filters are the page's buttons, and so stay in view however far it is scrolled.
func (h *historyPage) filters(s *kit.Sheet) (buttons []*kit.Button) {
	for f, name := range []text.ID{stats.All: "history.all", stats.Wins: "history.wins", stats.NotWon: "history.not_won", stats.Dailies: "history.dailies"} {
		b := kit.NewButton(h.Say.Get(name), kit.Flat, func() {
			h.filter = stats.Filter(f)
			s.ScrollToTop()
			s.Rebuild()
		})
		if stats.Filter(f) == h.filter {
			b.Emphasis, b.State = kit.Primary, h.Say.Get("state.chosen")
		}
		buttons = append(buttons, b)
	}
	return buttons
}

func (h *historyPage) list(games []*store.Summary) parts {
	if len(games) == 0 {
		return parts{h.nothingYet("history.none_such")}
	}
	return parts{kit.Column(kit.Close,
		kit.Caption(h.Say.Count("stats.game_count", len(games))),
		kit.List(len(games), kit.Close, func(i int) fyne.CanvasObject { return h.row(games[i]) }))}
}

func (h *historyPage) row(g *store.Summary) fyne.CanvasObject {
	ending, score := kit.Body(h.ending(g)), kit.Strong("")
	if g.Won {
		ending = kit.Strong(h.ending(g))
	}
	switch {
	case g.Practice:
		score = kit.Caption(text.Capitalised(h.Say.Practice(isRetry(g)))).Inked(look.Muted)
	case g.Rules.Scoring == game.Vegas:
		score = h.kronor(int64(g.Score))
	case g.Rules.Scoring == game.Standard:
		score = kit.Strong(h.Say.Number(int64(g.Score)))
	}
	detail := h.briefly(g)
	card := h.numberCard(art.NumberCard{Number: g.OnFoundations, Finish: finishOf(g.OnFoundations), CardsUp: g.OnFoundations})
	tile := kit.NewTile(h.ending(g)+", "+score.AccessibilityLabel()+", "+detail,
		kit.Illustrated(card, kit.Column(0, kit.Ended(ending, score), kit.Caption(detail))), func() { h.open(g) })
	tile.Padding = fyne.NewSize(8, 4)
	return tile
}

// isRetry reports whether a game that was practice could yet win a day in the calendar.
func isRetry(g *store.Summary) bool { return g.Origin == game.DailyDeal && stats.MayWinItsDay(g) }

func (h *historyPage) ending(g *store.Summary) string {
	if g.Won {
		return h.Say.Fill("history.won", text.With{"Time": text.Clock(g.Played)})
	}
	return h.Say.Count("history.cards_up", g.OnFoundations)
}

// briefly says when and what was played, in what one line holds on a phone. The game's own page has the rest.
func (h *historyPage) briefly(g *store.Summary) string {
	ended := zone.Local(g.Ended)
	when, what := h.Say.Date(ended), h.Say.Fill("rules.draw", text.With{"Count": g.Rules.Draw.String()})
	if ended.Year() == zone.Local(h.Loop.Now()).Year() {
		when = h.Say.Day(ended) + " " + ended.Format(h.Say.Get("format.time"))
	}
	if pick := stats.PickOf(g.Facts); pick != stats.Random {
		what = h.Say.Pick(pick)
	}
	return strings.Join([]string{when, what}, text.Separator)
}
