package pages

import (
	"slices"

	"fyne.io/fyne/v2"

	"harpan/internal/player/stats"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// shelfLength is how many trophies stand side by side.
const shelfLength = 3

func (p *Pages) trophyName(t stats.Trophy) string {
	return p.Say.Fill("trophy.name", text.With{"Month": p.Say.Month(t.Month.Time())})
}

func (p *Pages) trophyProgress(t stats.Trophy) string {
	if t.Earned() {
		return p.Say.Count("trophy.earned", t.DaysWon)
	}
	return p.Say.Fill("trophy.progress", text.With{"Won": p.Say.Number(int64(t.DaysWon)), "Days": p.Say.Number(stats.TrophyDays)})
}

// trophyRow shows a month's trophy, and how far it has come.
func (p *Pages) trophyRow(t stats.Trophy) fyne.CanvasObject {
	return kit.Illustrated(trophyPicture(t, 68), kit.Column(0, kit.Strong(p.trophyName(t)), kit.Caption(p.trophyProgress(t))))
}

// trophyShelf shows this month's trophy and the latest that have been earned, and leads to any others.
func (p *Pages) trophyShelf(days stats.Calendar) fyne.CanvasObject {
	all, current := days.Trophies(), days.Trophy(p.today())
	earned := len(all)
	if !current.Earned() {
		all = slices.Insert(all, 0, current)
	}
	if len(all) == 1 {
		return kit.NewTile(p.trophyName(current)+", "+p.trophyProgress(current), p.trophyRow(current), p.Daily)
	}
	shelf := kit.Column(kit.Close, kit.Strong(p.Say.Get("trophy.title")), p.shelves(all[:min(len(all), shelfLength)]))
	if len(all) <= shelfLength {
		return shelf
	}
	return kit.Column(0, shelf, kit.NewButton(p.Say.Count("trophy.all", earned), kit.Link, func() {
		p.read("trophy.title", func() parts { return parts{p.shelves(days.Trophies())} })
	}))
}

// shelves sets trophies out on the felt. Each leads to its month in the calendar.
func (p *Pages) shelves(trophies []stats.Trophy) fyne.CanvasObject {
	var tiles parts
	for _, t := range trophies {
		caption := text.Capitalised(p.Say.Month(t.Month.Time()))
		if !t.Earned() {
			caption = p.trophyProgress(t)
		}
		face := kit.Column(2, trophyPicture(t, 76), centred(kit.Caption(caption)).Inked(look.OnFelt))
		tile := kit.NewTile(p.trophyName(t)+", "+p.trophyProgress(t), face, func() { p.calendar(t.Month) })
		tile.Fill, tile.Ring, tile.Padding, tile.LeastWidth = "", look.OnFelt, fyne.NewSize(0, 2), 72
		tiles = append(tiles, tile)
	}
	return p.onFeltWith(fyne.NewSquareSize(kit.Close), kit.Grid(min(len(tiles), shelfLength), 0, tiles...))
}
