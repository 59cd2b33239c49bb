package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/player/stats"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// overview is all games together.
type overview struct {
	games, wins int
	bank        []stats.Point
	days        stats.Calendar
	sets        []*stats.Set
}

// Statistics shows what may be summed over all games, and leads to the rates and records of each set of rules and deals.
func (p *Pages) Statistics(actions DataActions) {
	var all loaded[overview]
	sheet := p.Sheets.Open(func(*kit.Sheet) kit.Page {
		const setsToFillAColumn = 3
		return kit.Page{
			Title: p.Say.Get("action.statistics"), Body: all.or(p, p.overview),
			Tall: !all.ready, Wide: len(all.value.sets) >= setsToFillAColumn, WideIfShort: true,
			Buttons: []*kit.Button{
				kit.NewButton(p.Say.Get("data.title"), kit.Plain, func() { p.data(actions) }),
				kit.NewButton(p.Say.Get("action.history"), kit.Plain, actions.History),
			},
		}
	})
	now := p.Loop.Now()
	all.load(p, sheet, func(archive books.Archive) (overview, error) {
		past, err := archive.Past()
		counted := past.Counted()
		return overview{counted.Games, counted.Wins, past.Bank().Totals(), past.Calendar(now), past.Sets()}, err
	})
}

func (p *Pages) overview(o overview) parts {
	totals := parts{p.onFelt(kit.Grid(3, kit.Apart,
		feltFigure(p.Say.Number(int64(o.games)), p.Say.Get("stats.played")),
		feltFigure(p.Say.Number(int64(o.wins)), p.Say.Get("stats.won")),
		feltFigure(p.Say.Number(int64(o.days.Streak)), p.Say.Count("stats.days_in_a_row", o.days.Streak))))}
	if o.games == 0 {
		totals = parts{p.nothingYet("stats.empty")}
	}
	if o.bank != nil {
		totals = append(totals, p.moneyChart("figure.bank", o.bank))
	}
	return parts{kit.Beside(kit.Column(kit.Apart, totals...), kit.Column(kit.Apart, append(parts{p.trophyShelf(o.days)}, p.setList(o.sets)...)...))}
}

// moneyChart draws a running sum of kronor, under its name and its last value.
func (p *Pages) moneyChart(name text.ID, sums []stats.Point) fyne.CanvasObject {
	money := func(kronor float64) string { return p.Say.Money(rounded(kronor)) }
	last := rounded(sums[len(sums)-1].Value)
	return kit.Column(0,
		kit.Ended(kit.Strong(p.Say.Get(name)), kit.Title(p.Say.Money(last)).Inked(moneyInk(last))),
		newChart(p.Say, name, series{points: sums, label: money, above: look.Gain, below: look.Loss}))
}

func (p *Pages) setList(sets []*stats.Set) parts {
	if len(sets) == 0 {
		return nil
	}
	rows := parts{kit.Strong(p.Say.Get("stats.sets"))}
	for _, set := range sets {
		name := p.Say.Deals(set.Category) + text.Separator + p.winsOf(set)
		rows = append(rows, kit.NewItem("", name, p.Say.Rules(set.Rules), func() { p.setPage(set) }).Leading())
	}
	return parts{kit.Column(0, rows...)}
}

// nothingYet stands where there is nothing to list.
func (p *Pages) nothingYet(words text.ID) fyne.CanvasObject {
	waiting := art.Fan{Cards: []game.Card{game.NoCard, game.NoCard, game.NewCard(game.Jack, game.Hearts)}}
	return p.onFelt(kit.Column(2*kit.Close, p.fan(110, waiting), centred(kit.Body(p.Say.Get(words))).Inked(look.OnFelt)))
}
