package pages

import (
	"context"
	"math"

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

// setProgressItem leads to that view for one kind of deal.
func (p *Pages) setProgressItem(category stats.Category) fyne.CanvasObject {
	return kit.NewItem(look.IconHint, p.Say.Get("progress.title"), p.Say.Get("progress.title_why"), func() {
		p.progressOf(category.Rules, &category.Pick)
	}).Leading()
}

// Progress answers "am I getting better?" for one set of rules, and the kind of deal that is played most.
func (p *Pages) Progress(rules game.Rules) { p.progressOf(rules, nil) }

func (p *Pages) progressOf(rules game.Rules, pick *stats.Pick) {
	g := &progressPage{Pages: p, rules: rules}
	g.sheet = p.Sheets.Open(func(*kit.Sheet) kit.Page {
		page := kit.Page{Title: p.Say.Get("progress.title"), Body: g.games.or(p, g.body), Tall: true, Wide: true}
		if g.anyJudged {
			page.Buttons = []*kit.Button{p.practiseButton()}
		}
		return page
	})
	g.games.load(p, g.sheet, func(archive books.Archive) (progress.Games, error) {
		games, err := archive.Judgements(rules)
		if pick != nil {
			games.Pick = *pick
		}
		return games, err
	})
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
	g.anyJudged = o.Judged > 0
	heading := g.Say.Rules(g.rules) + text.Separator + g.Say.Deals(stats.Category{Pick: games.Pick})
	answer := parts{kit.Column(kit.Close, append(parts{kit.Caption(heading)}, g.answer(o)...)...)}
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
		return append(answer, g.otherKinds(games)...)
	}
	figures = append(append(figures, kit.Caption(g.Say.Get("progress.method"))), g.otherKinds(games)...)
	return parts{kit.Beside(kit.Column(kit.Apart, answer...), kit.Column(kit.Apart, figures...))}
}

// answer speaks only of the games without help.
func (g *progressPage) answer(o progress.Overview) parts {
	trend := o.Own.Trend
	if trend.Direction == progress.TooFew && o.Unjudged > 0 { // the games that wait may well be enough
		return parts{kit.Title(g.Say.Get("progress.judge_first")), kit.Body(g.Say.Get("progress.judge_first_why"))}
	}
	verdict := map[progress.Direction]text.ID{
		progress.TooFew: "progress.too_few", progress.Level: "progress.level", progress.Better: "progress.better", progress.Worse: "progress.worse",
	}[trend.Direction]
	words := g.trend(trend)
	if trend.Direction == progress.TooFew {
		words = g.Say.Count("progress.needs", progress.FewestForTrend-len(o.Own.Games))
	}
	if trend.Direction == progress.Level && g.accuracy(trend.Recent) != g.accuracy(trend.Earlier) {
		words += " " + g.Say.Get("progress.chance")
	}
	if trend.Direction == progress.Level && trend.Games < progress.EnoughForTrend {
		words += " " + g.Say.Fill("progress.takes", text.With{"Games": g.Say.Number(2 * progress.EnoughForTrend)})
	}
	return parts{kit.Title(g.Say.Get(verdict)), kit.Body(words)}
}

func (g *progressPage) trend(t progress.Trend) string {
	return g.Say.Fill("progress.trend", text.With{
		"Games": g.Say.Number(int64(t.Games)), "Recent": g.accuracy(t.Recent),
		"EarlierGames": g.Say.Number(int64(t.EarlierGames)), "Earlier": g.accuracy(t.Earlier),
	})
}

// accuracy has a decimal, since a real change over many games may be less than a point.
func (g *progressPage) accuracy(percent float64) string {
	return g.Say.Fill("progress.percent", text.With{"Number": g.Say.Decimal(percent, 1)})
}

// otherKinds leads to the other kinds of deal that have been played under the same rules.
func (g *progressPage) otherKinds(games progress.Games) parts {
	others := parts{kit.Caption(g.Say.Get("progress.other_kinds"))}
	for _, pick := range games.Picks() {
		if pick != games.Pick {
			others = append(others, kit.NewItem("", g.Say.Deals(stats.Category{Pick: pick}), "", func() { g.progressOf(g.rules, &pick) }).Leading())
		}
	}
	if len(others) == 1 {
		return nil
	}
	return parts{widget.NewSeparator(), kit.Column(kit.Close, others...)}
}

// cost writes what mistakes give away, in a sentence.
func (g *progressPage) cost(units float64) string {
	if coach.UnitOf(g.rules) == coach.Kronor {
		return g.Say.Amount(rounded(units))
	}
	return g.Say.Count("review.points", int(rounded(units)))
}

func (g *progressPage) group(name text.ID, group progress.Group) parts {
	if len(group.Games) == 0 {
		return nil
	}
	result := kit.NewFigure(g.Say.Get("progress.result"), g.Say.Money(rounded(group.Result)))
	if coach.UnitOf(g.rules) == coach.Percent {
		result = kit.NewFigure(g.Say.Get("stats.rate"), g.Say.Percent(group.Result/100))
	}
	section := parts{kit.Ended(kit.Strong(g.Say.Get(name)), kit.Caption(g.Say.Count("stats.game_count", len(group.Games))))}
	if len(group.Games) < progress.FewestForFigures {
		return parts{widget.NewSeparator(), kit.Column(kit.Close, append(section, kit.Caption(g.Say.Count("progress.figures_in", progress.FewestForFigures-len(group.Games))))...)}
	}
	section = append(section, kit.Row(
		kit.NewFigure(g.Say.Get("progress.accuracy"), g.accuracy(group.Accuracy)),
		kit.NewFigure(g.Say.Get("progress.mistakes"), g.Say.Decimal(group.Mistakes, 1)),
		result,
	), newChart(g.Say, "progress.accuracy", g.accuracies(group.Games)))
	return parts{widget.NewSeparator(), kit.Column(kit.Close, section...)}
}

// accuracies returns the games' accuracies, counted from a round figure below the lowest, since a chart stands on 0.
func (g *progressPage) accuracies(games []progress.Point) series {
	floor := 90.0
	for _, point := range games {
		floor = min(floor, math.Floor(point.Accuracy/10)*10)
	}
	s := series{label: func(above float64) string { return g.Say.Percent((floor + above) / 100) }, above: look.Gain, below: look.Gain}
	for i, point := range games {
		s.points, s.dots = append(s.points, stats.Point{At: point.At, Games: i, Value: point.Usual - floor}), append(s.dots, point.Accuracy-floor)
	}
	return s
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
