package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/internal/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// DataActions are what can be done from the statistics.
type DataActions struct {
	History, Export, ExportCSV, Import, ResetBank, ResetStatistics func()
}

// Statistics shows the bank, the win rate and the figures for each set of rules.
func (p *Pages) Statistics(actions DataActions) {
	var stats loaded[store.Statistics]
	sheet := p.Sheets.Open(func(*kit.Sheet) kit.Page {
		return kit.Page{Title: p.Say.Get("action.statistics"), Body: stats.or(p, p.figures), Tall: true, Buttons: []*kit.Button{
			kit.NewButton(p.Say.Get("data.title"), kit.Plain, func() { p.data(actions) }),
			kit.NewButton(p.Say.Get("action.history"), kit.Plain, actions.History),
		}}
	})
	stats.load(p, sheet, p.Store.Statistics)
}

func (p *Pages) figures(s store.Statistics) (body parts) {
	if len(s.Balances) > 0 {
		bank := series{label: func(kronor float64) string { return p.Say.Money(int64(kronor)) }}
		for _, b := range s.Balances {
			bank.add(b.At, b.Games, float64(b.Bank))
		}
		body = append(body, kit.Column(0, kit.Strong(p.Say.Get("figure.bank")),
			kit.Headline(p.Say.Money(int64(s.Bank))).Inked(moneyInk(int64(s.Bank))), newChart(p.Say, "figure.bank", bank)))
	}
	if s.Games == 0 {
		return append(body, p.nothingYet(look.IconChart, "stats.empty")...)
	}
	rate := series{label: p.Say.Percent, top: 1}
	for _, r := range s.WinRates {
		rate.add(r.At, r.Games, r.Rate)
	}
	overall := kit.Column(2, kit.Strong(p.Say.Get("stats.rate")), kit.Body(p.Say.Fill("stats.overall", text.With{
		"Wins": p.Say.Number(int64(s.Wins)), "Games": p.Say.Number(int64(s.Games)), "Rate": p.Say.Percent(float64(s.Wins) / float64(s.Games)),
	})))
	if len(rate.points) > 1 {
		overall.Objects = append(overall.Objects, newChart(p.Say, "stats.rate", rate))
	}
	body = append(body, overall)
	for _, g := range s.Groups {
		body = append(body, p.group(g))
	}
	return body
}

func (p *Pages) nothingYet(icon look.Icon, words text.ID) parts {
	return parts{kit.Column(0), kit.NewSign(icon, 64, theme.ColorNamePrimary), kit.Body(p.Say.Get(words)).Aligned(fyne.TextAlignCenter)}
}

func (p *Pages) group(g store.Group) fyne.CanvasObject {
	const none = "–"
	kind := p.Say.Get("stats.random")
	if g.Winnable {
		kind = p.Say.Get("stats.winnable")
	}
	if g.Watched {
		kind += text.Separator + p.Say.Get("stats.watched")
	}
	bestTime, averageTime, fewestMoves, bestScore := none, none, none, none
	if g.Wins > 0 {
		bestTime, averageTime, fewestMoves = text.Clock(g.BestTime), text.Clock(g.AverageTime), p.Say.Number(int64(g.FewestMoves))
	}
	if g.Rules.Scoring != game.NoScoring {
		bestScore = p.Say.Score(g.BestScore, g.Rules.Scoring)
	}
	figure := func(name text.ID, value string) fyne.CanvasObject { return kit.NewFigure(p.Say.Get(name), value) }
	count := func(name text.ID, n int) fyne.CanvasObject { return figure(name, p.Say.Number(int64(n))) }
	return kit.Column(8, widget.NewSeparator(), kit.Column(0, kit.Strong(p.Say.Rules(g.Rules)), kit.Caption(kind)),
		kit.Grid(3, 8,
			count("stats.games", g.Games), count("stats.wins", g.Wins), figure("stats.rate", p.Say.Percent(g.WinRate())),
			count("stats.streak", g.Streak), count("stats.best_streak", g.BestStreak), count("stats.unaided", g.UnaidedWins),
			figure("stats.best_time", bestTime), figure("stats.average_time", averageTime), figure("stats.fewest_moves", fewestMoves),
			figure("stats.best_score", bestScore)))
}

func (p *Pages) data(actions DataActions) {
	p.Sheets.Open(func(*kit.Sheet) kit.Page {
		item := func(icon look.Icon, name text.ID, do func()) fyne.CanvasObject {
			return kit.NewItem(icon, p.Say.Get(name), p.Say.Get(name+whySuffix), do)
		}
		reset := func(name text.ID, do func()) fyne.CanvasObject {
			return item(look.IconRestart, name, func() {
				p.confirm(name, "button.reset", "button.cancel", do, func() parts {
					return parts{kit.Body(p.Say.Get(name + whySuffix)), kit.Body(p.Say.Get("data.keeps_backup"))}
				})
			})
		}
		return kit.Page{Title: p.Say.Get("data.title"), Body: parts{kit.Column(0,
			item(look.IconSave, "data.export", actions.Export), item(look.IconFolder, "data.import", actions.Import),
			item(look.IconChart, "data.csv", actions.ExportCSV),
			reset("data.reset_bank", actions.ResetBank), reset("data.reset_statistics", actions.ResetStatistics))}}
	})
}
