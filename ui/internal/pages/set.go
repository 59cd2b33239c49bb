package pages

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/internal/player/stats"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// setPage shows the rates and records of one set of rules and deals.
func (p *Pages) setPage(set *stats.Set) {
	p.Sheets.Open(func(*kit.Sheet) kit.Page {
		body := slices.Concat(parts{p.headlines(set), p.figures(set)}, p.trend(set), parts{p.setProgressItem(set.Category)})
		charts := p.charts(set)
		if charts != nil {
			body = parts{kit.Beside(kit.Column(kit.Apart, body...), kit.Column(kit.Apart, charts...))}
		}
		return kit.Page{Title: p.Say.Deals(set.Category), Body: body, Wide: charts != nil}
	})
}

func rounded(x float64) int64 { return int64(math.Round(x)) }

func (p *Pages) winsOf(set *stats.Set) string {
	return p.Say.Fill("stats.overall", text.With{"Wins": p.Say.Number(int64(set.Wins)), "Games": p.Say.Number(int64(set.Games))})
}

func (p *Pages) headlines(set *stats.Set) fyne.CanvasObject {
	figures := parts{feltFigure(p.Say.Percent(set.WinRate()), p.winsOf(set))}
	if set.Rules.Scoring == game.Vegas {
		figures = append(figures, feltFigure(p.Say.Money(rounded(set.AverageScore())), p.Say.Get("stats.a_game")))
	}
	return p.onFelt(kit.Column(kit.Close, centred(kit.Body(p.Say.Rules(set.Rules))).Inked(look.OnFelt), kit.Row(figures...)))
}

func (p *Pages) charts(set *stats.Set) (charts parts) {
	if set.Games < 2 {
		return nil
	}
	if set.Rules.Scoring == game.Vegas {
		charts = append(charts, p.moneyChart("stats.total", set.Totals()))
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
	return parts{widget.NewSeparator(), kit.Table([]float32{2, 1, 1}, kit.Close, cells...)}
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
