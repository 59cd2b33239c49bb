package pages

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/internal/player/stats"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// Statistics shows the figures of one category at a time: at first that of the game in progress, or else the one played last.
func (p *Pages) Statistics(inProgress *game.Game, actions DataActions) {
	chosen := stats.CategoryOf(inProgress.Facts, inProgress.Rules())
	var sets loaded[[]*stats.Set]
	sheet := p.Sheets.Open(func(*kit.Sheet) kit.Page {
		body := sets.or(p, func(all []*stats.Set) parts {
			if len(all) == 0 {
				return p.nothingYet(look.IconChart, "stats.empty")
			}
			at := max(0, slices.IndexFunc(all, func(set *stats.Set) bool { return set.Category == chosen }))
			return append(parts{p.setPicker(all, at, func(i int) { chosen = all[i].Category })}, p.setSections(all[at])...)
		})
		if bank := int64(p.Scenes.Scene().Bank); sets.ready && bank != 0 {
			body = append(body, widget.NewSeparator(), kit.Ended(kit.Body(p.Say.Get("stats.bank")), p.kronor(bank)))
		}
		return kit.Page{Title: p.Say.Get("action.statistics"), Body: body, Tall: true, Wide: true, Buttons: []*kit.Button{
			kit.NewButton(p.Say.Get("data.title"), kit.Plain, func() { p.data(actions) }),
			kit.NewButton(p.Say.Get("action.history"), kit.Plain, actions.History),
		}}
	})
	sets.load(p, sheet, func(archive books.Archive) ([]*stats.Set, error) {
		past, err := archive.Past()
		return past.Sets(), err
	})
}

// setSections is all that stands under the chosen set.
func (p *Pages) setSections(set *stats.Set) parts {
	figures := slices.Concat(parts{p.headlines(set), p.progressItem(set.Rules)}, p.trend(set), parts{p.figures(set)})
	charts := p.charts(set)
	if len(charts) == 0 {
		return figures
	}
	return parts{kit.Beside(kit.Column(kit.Apart, figures...), kit.Column(kit.Apart, charts...))}
}

func (p *Pages) nothingYet(icon look.Icon, words text.ID) parts {
	return parts{kit.Column(0), kit.NewSign(icon, 64, theme.ColorNamePrimary), kit.Body(p.Say.Get(words)).Aligned(fyne.TextAlignCenter)}
}

// setPicker names the chosen set, and opens a list of all if there are others.
func (p *Pages) setPicker(all []*stats.Set, chosen int, choose func(int)) fyne.CanvasObject {
	rules, deals := p.Say.Rules(all[chosen].Rules), p.Say.Deals(all[chosen].Category)
	name := kit.Column(0, kit.Strong(rules), kit.Caption(deals))
	if len(all) == 1 {
		return name
	}
	return kit.NewTile(p.Say.Get("stats.choose")+", "+rules+", "+deals, kit.Ended(name, kit.NewSign(look.IconDown, 20, theme.ColorNameForeground)), func() {
		var choices []choice
		for _, set := range all {
			choices = append(choices, choice{p.Say.Rules(set.Rules), p.Say.Deals(set.Category) + text.Separator + p.Say.Count("stats.game_count", set.Games)})
		}
		p.pickOne("stats.choose", choices, chosen, choose)
	})
}

func rounded(x float64) int64 { return int64(math.Round(x)) }

func (p *Pages) headlines(set *stats.Set) fyne.CanvasObject {
	headline := func(value string, ink fyne.ThemeColorName, caption string) fyne.CanvasObject {
		return kit.Column(0, kit.Headline(value).Inked(ink).Aligned(fyne.TextAlignCenter), kit.Caption(caption).Aligned(fyne.TextAlignCenter))
	}
	rate := headline(p.Say.Percent(set.WinRate()), theme.ColorNameForeground,
		p.Say.Fill("stats.overall", text.With{"Wins": p.Say.Number(int64(set.Wins)), "Games": p.Say.Number(int64(set.Games))}))
	if set.Rules.Scoring != game.Vegas {
		return rate
	}
	kronor := rounded(set.AverageScore())
	return kit.Row(headline(p.Say.Money(kronor), moneyInk(kronor), p.Say.Get("stats.a_game")), rate)
}

func (p *Pages) charts(set *stats.Set) (charts parts) {
	if set.Games < 2 {
		return nil
	}
	if set.Rules.Scoring == game.Vegas {
		money := func(kronor float64) string { return p.Say.Money(rounded(kronor)) }
		charts = append(charts, kit.Column(0,
			kit.Ended(kit.Strong(p.Say.Get("stats.total")), p.kronor(set.Total)),
			newChart(p.Say, "stats.total", series{points: set.Totals(), label: money, above: look.Gain, below: look.Loss})))
	}
	if set.Wins > 0 {
		charts = append(charts, kit.Column(0, kit.Strong(p.Say.Get("stats.rate_so_far")),
			newChart(p.Say, "stats.rate_so_far", series{points: set.WinRates(), label: p.Say.Percent, above: look.Gain, below: look.Gain})))
	}
	return charts
}

// trend sets the latest games beside the earlier ones.
func (p *Pages) trend(set *stats.Set) parts {
	recent, earlier, enough := set.Trend()
	if !enough {
		return nil
	}
	cells := parts{
		kit.Column(0),
		kit.Caption(p.Say.Count("stats.earlier", earlier.Games)).Aligned(fyne.TextAlignTrailing),
		kit.Caption(p.Say.Count("stats.recent", recent.Games)).Aligned(fyne.TextAlignTrailing),
	}
	row := func(name text.ID, value func(stats.Figures) *kit.Text) {
		cells = append(cells, kit.Body(p.Say.Get(name)), value(earlier).Aligned(fyne.TextAlignTrailing), value(recent).Aligned(fyne.TextAlignTrailing))
	}
	if set.Rules.Scoring == game.Vegas {
		row("stats.kronor_a_game", func(f stats.Figures) *kit.Text { return p.kronor(rounded(f.AverageScore())) })
	}
	row("stats.rate", func(f stats.Figures) *kit.Text { return kit.Strong(p.Say.Percent(f.WinRate())) })
	row("stats.cards_up", func(f stats.Figures) *kit.Text { return kit.Strong(p.Say.Decimal(f.AverageCardsUp(), 1)) })
	return parts{kit.Table([]float32{2, 1, 1}, kit.Close, cells...), widget.NewSeparator()}
}

func (p *Pages) kronor(amount int64) *kit.Text {
	return kit.Strong(p.Say.Money(amount)).Inked(moneyInk(amount))
}

func (p *Pages) figures(set *stats.Set) fyne.CanvasObject {
	count := func(name text.ID, n int) fyne.CanvasObject {
		return kit.NewFigure(p.Say.Get(name), p.Say.Number(int64(n)))
	}
	ofWins := func(name text.ID, value string) fyne.CanvasObject {
		if set.Wins == 0 {
			value = "–"
		}
		return kit.NewFigure(p.Say.Get(name), value)
	}
	figures := parts{
		count("stats.streak", set.Streak), count("stats.best_streak", set.BestStreak), count("stats.unaided", set.UnaidedWins),
		ofWins("stats.best_time", text.Clock(set.BestTime)), ofWins("stats.average_time", text.Clock(set.AverageTime())),
		ofWins("stats.fewest_moves", p.Say.Number(int64(set.FewestMoves))),
	}
	if set.Rules.Scoring == game.Standard {
		figures = append(figures, count("stats.best_score", int(set.BestScore)), count("stats.average_score", int(rounded(set.AverageScore()))))
	}
	return kit.Grid(3, kit.Close, figures...)
}
