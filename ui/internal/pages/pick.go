package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// choice is a line in a list to pick from.
type choice struct{ name, detail string }

// pickOne lists choices over the open dialog, and rebuilds that when one has been picked.
func (p *Pages) pickOne(title text.ID, choices []choice, chosen int, pick func(int)) {
	under := p.Sheets.Top()
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		var tiles parts
		for i, c := range choices {
			spoken, tick, outline := c.name, look.Icon(""), fyne.ThemeColorName("")
			if i == chosen {
				spoken, tick, outline = spoken+", "+p.Say.Get("state.chosen"), look.IconCheck, theme.ColorNamePrimary
			}
			face := kit.Ended(kit.Column(0, kit.Strong(c.name), kit.Caption(c.detail)), kit.NewSign(tick, 20, theme.ColorNamePrimary))
			tile := kit.NewTile(spoken+", "+c.detail, face, func() {
				s.Close()
				pick(i)
				under.Rebuild()
			})
			tile.Outline = outline
			tiles = append(tiles, tile)
		}
		return kit.Page{Title: p.Say.Get(title), Body: parts{kit.Column(kit.Close, tiles...)}}
	})
}
