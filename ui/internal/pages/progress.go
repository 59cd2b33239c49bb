package pages

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/player/progress"
	"harpan/internal/player/stats"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// progressItem leads from the statistics to the coach's view of the same rules.
func (p *Pages) progressItem(rules game.Rules) fyne.CanvasObject {
	return kit.NewItem(look.IconHint, p.Say.Get("progress.title"), p.Say.Get("progress.title_why"), func() { p.Progress(rules) }).Leading()
}

// Progress answers "am I getting better?" for one set of rules.
func (p *Pages) Progress(rules game.Rules) {
	g := &progressPage{Pages: p, rules: rules}
	g.sheet = p.Sheets.Open(func(*kit.Sheet) kit.Page {
		page := kit.Page{Title: p.Say.Get("progress.title"), Body: g.games.or(p, g.body), Tall: true, Wide: true}
		if g.anyJudged {
			page.Buttons = []*kit.Button{p.practiseButton()}
		}
		return page
	})
	g.games.load(p, g.sheet, func(archive books.Archive) (progress.Games, error) { return archive.Judgements(rules) })
}

type progressPage struct {
	*Pages
	rules game.Rules
	sheet *kit.Sheet
	games loaded[progress.Games] // its job also judges the older games, until the page is closed

	anyJudged bool
	// done of total older games have been judged, and showDone says so.
	done, total int
	showDone    func()
}

func (g *progressPage) body(games progress.Games) parts {
	o := games.Overview()
	g.anyJudged = len(o.Own.Games)+len(o.Helped.Games) > 0
	answer := parts{kit.Column(kit.Close, append(parts{kit.Caption(g.Say.Rules(g.rules))}, g.answer(o)...)...)}
	if o.Unjudged > 0 {
		answer = append(answer, g.backlog(o.Unjudged))
	}
	if h := o.Habit; h.Kind != "" {
		habit := "habit." + text.ID(h.Kind)
		answer = append(answer, widget.NewSeparator(), kit.Column(kit.Close,
			kit.Column(0, kit.Caption(g.Say.Get("progress.habit")), kit.Strong(g.Say.Get(habit))),
			kit.Body(g.Say.Count("progress.habit_cost", h.Times, text.With{"Games": g.Say.Number(int64(h.Games)), "Cost": g.cost(h.Cost)})),
			kit.Body(g.Say.Get(habit+whySuffix))))
		answer = append(answer, g.lessonFor(h.Kind)...)
	}
	figures := append(g.group("progress.own", o.Own), g.group("progress.helped", o.Helped)...)
	if figures == nil {
		return answer
	}
	figures = append(figures, kit.Caption(g.Say.Get("progress.method_"+text.ID(o.Unit.String()))))
	return parts{kit.Beside(kit.Column(kit.Apart, answer...), kit.Column(kit.Apart, figures...))}
}

// answer speaks only of the games without help.
func (g *progressPage) answer(o progress.Overview) parts {
	trend := o.Own.Trend
	verdict := map[progress.Direction]text.ID{
		progress.TooFew: "progress.too_few", progress.Level: "progress.level", progress.Better: "progress.better", progress.Worse: "progress.worse",
	}[trend.Direction]
	words := g.trend(trend)
	if trend.Direction == progress.TooFew {
		words = g.Say.Count("progress.needs", progress.FewestForTrend-len(o.Own.Games))
	}
	if trend.Direction == progress.Level && g.cost(trend.Recent) != g.cost(trend.Earlier) {
		words += " " + g.Say.Get("progress.chance")
	}
	return parts{kit.Title(g.Say.Get(verdict)), kit.Body(words)}
}

func (g *progressPage) trend(t progress.Trend) string {
	return g.Say.Fill("progress.trend", text.With{"Games": g.Say.Number(int64(t.Games)), "Recent": g.cost(t.Recent), "Earlier": g.cost(t.Earlier)})
}

// cost writes what mistakes give away, in a sentence.
func (g *progressPage) cost(units float64) string {
	if coach.UnitOf(g.rules) == coach.Kronor {
		return g.Say.Amount(rounded(units))
	}
	return g.Say.Count("review.points", int(rounded(units)))
}

func (g *progressPage) group(name text.ID, group progress.Group) parts {
	const mostDrawn = 300
	if len(group.Games) == 0 {
		return nil
	}
	cost, worth, result := g.cost, func(kronor float64) string { return g.Say.Money(rounded(kronor)) }, text.ID("progress.result")
	if coach.UnitOf(g.rules) == coach.Percent {
		worth = func(percent float64) string { return g.Say.Percent(percent / 100) }
		cost, result = worth, "stats.rate"
	}
	section := parts{kit.Ended(kit.Strong(g.Say.Get(name)), kit.Caption(g.Say.Count("stats.game_count", len(group.Games))))}
	if len(group.Games) < progress.FewestForFigures {
		return parts{widget.NewSeparator(), kit.Column(kit.Close, append(section, kit.Caption(g.Say.Count("progress.figures_in", progress.FewestForFigures-len(group.Games))))...)}
	}
	costs := series{label: cost, above: look.Loss, below: look.Loss}
	for i, point := range group.Games[max(0, len(group.Games)-mostDrawn):] {
		costs.points, costs.dots = append(costs.points, stats.Point{At: point.At, Games: i, Value: point.Usual}), append(costs.dots, point.Cost)
	}
	section = append(section, kit.Row(
		kit.NewFigure(g.Say.Get("progress.mistakes"), cost(group.Cost)),
		kit.NewFigure(g.Say.Get(result), worth(group.Result)),
		kit.NewFigure(g.Say.Get("progress.without_luck"), worth(group.WithoutLuck)),
	), newChart(g.Say, "progress.mistakes", costs))
	return parts{widget.NewSeparator(), kit.Column(kit.Close, section...)}
}

// backlog offers to judge the older games, or shows how far that has come.
func (g *progressPage) backlog(unjudged int) fyne.CanvasObject {
	job := &g.games.job
	if !job.Busy() {
		return kit.Column(kit.Close, kit.Body(g.Say.Count("progress.unjudged", unjudged)), kit.NewButton(g.Say.Count("progress.judge", unjudged), kit.Plain, func() {
			g.done, g.total = 0, unjudged
			g.judgeNext()
			g.sheet.Rebuild()
		}))
	}
	words, track, filled := kit.Body(""), canvas.NewRectangle(theme.Color(theme.ColorNameButton)), canvas.NewRectangle(theme.Color(theme.ColorNamePrimary))
	fill := func(size fyne.Size) {
		track.Resize(size)
		filled.Resize(fyne.NewSize(size.Width*float32(g.done)/float32(g.total), size.Height))
	}
	// Rebuilding the page for each game would take the button from under the finger.
	g.showDone = func() {
		words.Set(g.Say.Fill("progress.judging", text.With{"Number": g.Say.Number(int64(g.done + 1)), "Total": g.Say.Number(int64(g.total))}))
		fill(track.Size())
	}
	g.showDone()
	return kit.Column(kit.Close, words, kit.Arranged(fyne.NewSize(0, kit.Room(kit.Close)), fill, track, filled),
		kit.NewButton(g.Say.Get("button.stop"), kit.Plain, func() {
			job.Cancel()
			g.sheet.Rebuild()
		}))
}

func (g *progressPage) judgeNext() {
	before := g.games.value
	books.Read(g.Disk, &g.games.job, func(ctx context.Context, archive books.Archive) (progress.Games, error) {
		return archive.JudgeNext(ctx, before), nil // it leaves out a game that cannot be read
	}, func(games progress.Games, _ error) {
		g.games.value, g.done = games, g.done+1
		if g.done == g.total {
			g.sheet.Rebuild()
			return
		}
		g.judgeNext()
		g.showDone()
	})
}
