package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/internal/about"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/text"
)

// KeyEntry is a line in the list of keys.
type KeyEntry struct {
	Keys string
	Does text.ID
}

// Keys lists the keys of the table, those of the actions, and those of a review.
func (p *Pages) Keys(actions []KeyEntry) {
	p.read("action.keys", func() parts {
		described := func(keys ...text.ID) (entries []KeyEntry) {
			for _, key := range keys {
				entries = append(entries, KeyEntry{p.Say.Get(key), key + whySuffix})
			}
			return entries
		}
		return parts{
			p.keyTable(append(described("key.arrows", "key.choose", "key.piles", "key.up", "key.escape", "key.tab"), actions...)),
			kit.Strong(p.Say.Get("key.in_review")),
			p.keyTable(described("key.step", "key.mark", "key.line", "key.all_cards", "key.try", "key.on")),
		}
	})
}

func (p *Pages) keyTable(entries []KeyEntry) fyne.CanvasObject {
	var cells parts
	for _, e := range entries {
		cells = append(cells, kit.Strong(e.Keys).Inked(theme.ColorNamePrimary), kit.Body(p.Say.Get(e.Does)))
	}
	return kit.Table([]float32{0.37, 0.63}, 8, cells...)
}

// About names the program, its licence and the work of others in it.
func (p *Pages) About(version string) {
	p.read("action.about", func() parts {
		body := parts{
			kit.Column(2, kit.Strong("Harpan "+version), kit.Body(p.Say.Get("about.what"))),
			kit.Body(p.Say.Get("about.licence")),
			kit.Strong(p.Say.Get("about.built_with")),
		}
		for _, c := range about.Components() {
			body = append(body, kit.Caption(c.Name+text.Separator+c.Licence+"\n"+c.Copyright))
		}
		return body
	})
}
