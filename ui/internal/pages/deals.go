package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// dealChoice is a way to pick deals. The cards that stand for the grades rise with them.
type dealChoice struct {
	deals store.Deals
	card  game.Card
}

var dealChoices = []dealChoice{
	{store.DealsRandom, game.NoCard},
	{store.DealsEasy, game.NewCard(2, game.Hearts)}, {store.DealsMedium, game.NewCard(game.Jack, game.Clubs)},
	{store.DealsHard, game.NewCard(game.Queen, game.Diamonds)}, {store.DealsExpert, game.NewCard(game.King, game.Spades)},
	{store.DealsWinnable, game.NewCard(game.Ace, game.Spades)},
}

// ChooseDeal offers the ways to pick deals, and a deal by its number.
func (p *Pages) ChooseDeal(choose func(store.Deals), byNumber MenuEntry) {
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		body := kit.Column(kit.Close, p.dealTiles(s, choose), p.menuGroup(s, "", []MenuEntry{byNumber}))
		return kit.Page{Title: p.Say.Get("action.choose_deal"), Body: parts{body}, WideIfShort: true}
	})
}

// deals is the row of the settings that says how deals are picked, and leads to the choice.
func (f form) deals() *kit.Item {
	return kit.NewItem("", f.Say.Get("dealing.title"), f.Say.Get(text.Dealing(f.prefs().Deals)), func() {
		settings := f.Sheets.Top()
		f.Sheets.Open(func(s *kit.Sheet) kit.Page {
			return kit.Page{Title: f.Say.Get("dealing.title"), WideIfShort: true, Body: parts{f.dealTiles(s, func(deals store.Deals) {
				f.change(func(p *preferences) { p.Deals = deals })
				settings.Rebuild()
			})}}
		})
	}).Leading()
}

func (p *Pages) dealTiles(s *kit.Sheet, choose func(store.Deals)) fyne.CanvasObject {
	var tiles parts
	for _, c := range dealChoices {
		name, detail := p.Say.Get(text.Dealing(c.deals)), p.Say.Get(text.Dealing(c.deals)+whySuffix)
		spoken, tick, outline := name, look.Icon(""), fyne.ThemeColorName("")
		if c.deals == p.Choices.Preferences().Deals {
			spoken, tick, outline = spoken+", "+p.Say.Get("state.chosen"), look.IconCheck, theme.ColorNamePrimary
		}
		card := kit.NewPicture(fyne.NewSize(42, 56), p.ownCards(art.Fan{Cards: []game.Card{c.card}}).Draw)
		face := kit.Illustrated(card, kit.Column(0, kit.Ended(kit.Strong(name), kit.NewSign(tick, 20, theme.ColorNamePrimary)), kit.Caption(detail)))
		tile := kit.NewTile(spoken+", "+detail, face, closingFirst(s, func() { choose(c.deals) }))
		tile.Outline, tile.Padding, tile.LeastWidth = outline, fyne.NewSize(8, 4), 280
		tiles = append(tiles, tile)
	}
	return kit.Grid(2, kit.Close, tiles...)
}
