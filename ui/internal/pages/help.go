package pages

import (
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

// Keys lists the keys of the table, and then those of the actions.
func (p *Pages) Keys(actions []KeyEntry) {
	p.read("action.keys", func() parts {
		var cells parts
		add := func(keys, does string) {
			cells = append(cells, kit.Strong(keys).Inked(theme.ColorNamePrimary), kit.Body(does))
		}
		for _, key := range []text.ID{"key.arrows", "key.choose", "key.piles", "key.up", "key.escape", "key.tab", "key.review", "key.review_tools"} {
			add(p.Say.Get(key), p.Say.Get(key+whySuffix))
		}
		for _, a := range actions {
			add(a.Keys, p.Say.Get(a.Does))
		}
		return parts{kit.Table([]float32{0.37, 0.63}, 8, cells...)}
	})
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
