package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// MenuEntry is a line in a menu.
type MenuEntry struct {
	Icon look.Icon
	Name text.ID
	Keys string
	Do   func()
	// Disabled greys the line, which keeps its place.
	Disabled bool
}

// Menu lists things to do. Choosing one closes it. about, unless empty, stands over them.
func (p *Pages) Menu(title text.ID, about string, entries []MenuEntry) {
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		return kit.Page{Title: p.Say.Get(title), Body: parts{p.menuGroup(s, about, entries)}}
	})
}

// MainMenu is all that the menu button leads to.
type MainMenu struct {
	// What a player does every day stands at the top, as pictures.
	Daily, Learn, Statistics MenuEntry
	// Deal names the deal on the table, and stands over what can be done with Game.
	Deal        string
	Game, Other []MenuEntry
}

// MainMenu opens it. Choosing an entry closes it.
func (p *Pages) MainMenu(m MainMenu) {
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		today := art.NumberCard{Number: p.today().Time().Day(), Finish: art.FaceDown, Back: string(p.Choices.Preferences().Back)}
		teacher := art.Fan{Cards: []game.Card{game.NewCard(game.Jack, game.Clubs), game.NewCard(game.Queen, game.Hearts)}}
		medal := art.Trophy{Month: p.today().Time().Month()}
		top := kit.Row(
			p.menuTile(s, m.Daily, kit.NewPicture(fyne.NewSize(0, menuPicture), today.DrawUpright)),
			p.menuTile(s, m.Learn, p.fan(menuPicture, teacher)),
			p.menuTile(s, m.Statistics, kit.NewPicture(fyne.NewSize(0, menuPicture), medal.Draw)))
		pictures := p.onFeltWith(fyne.NewSquareSize(2), top)
		thisGame, other := p.menuGroup(s, m.Deal, m.Game), p.menuGroup(s, "", m.Other)
		if p.Sheets.Short() {
			return kit.Page{Title: p.Say.Get("action.menu"), Wide: true, Body: parts{kit.Beside(kit.Column(kit.Close, pictures, other), thisGame)}}
		}
		return kit.Page{Title: p.Say.Get("action.menu"), Body: parts{kit.Column(kit.Close, pictures, thisGame, widget.NewSeparator(), other)}}
	})
}

const menuPicture = 52

func (p *Pages) menuTile(s *kit.Sheet, e MenuEntry, picture fyne.CanvasObject) fyne.CanvasObject {
	label := centred(kit.Strong(p.Say.Get(e.Name))).Inked(look.OnFelt)
	tile := kit.NewTile(p.Say.Get(e.Name), kit.Column(2, picture, label), closingFirst(s, e.Do))
	tile.Fill, tile.Ring, tile.Padding = "", look.OnFelt, fyne.NewSize(0, kit.Close)
	tile.LeastWidth = label.Narrowest() / look.Current().Words(1)
	return tile
}

func (p *Pages) menuGroup(s *kit.Sheet, about string, entries []MenuEntry) fyne.CanvasObject {
	var items parts
	if about != "" {
		items = parts{kit.Caption(about)}
	}
	for _, e := range entries {
		item := kit.NewItem(e.Icon, p.Say.Get(e.Name), "", closingFirst(s, e.Do))
		if e.Keys != "" {
			item.Ending(e.Keys)
		}
		item.SetEnabled(!e.Disabled)
		items = append(items, item)
	}
	return kit.Column(0, items...)
}

func closingFirst(s *kit.Sheet, do func()) func() {
	return func() {
		s.Close()
		do()
	}
}
