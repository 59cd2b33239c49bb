package pages

import (
	"fyne.io/fyne/v2"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// DataActions are what can be done from the statistics.
type DataActions struct {
	History, Export, ExportCSV, Import, ResetBank, ResetStatistics func()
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
