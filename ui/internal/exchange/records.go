package exchange

import (
	"io"
	"time"

	"harpan/ui/internal/pages"
	"harpan/ui/internal/text"
)

const exportExtension = ".txt"

// History opens the past games.
func (x *Exchange) History() {
	x.Pages.History(pages.PastGameActions{Review: x.Play.ReviewGame, Again: x.Play.PlayAgain, Failed: x.CannotOpen})
}

// Statistics opens the statistics, from which the player's data goes out and comes in.
func (x *Exchange) Statistics() {
	name := "harpan-" + x.Pages.Loop.Now().Format(time.DateOnly)
	x.Pages.Statistics(pages.DataActions{
		History:         x.History,
		Export:          func() { x.writeFile(name+exportExtension, x.Pages.Store.Export) },
		ExportCSV:       func() { x.writeFile(name+".csv", x.Pages.Store.ExportCSV) },
		Import:          x.importGames,
		ResetBank:       func() { x.reset(x.Pages.Store.ResetBank) },
		ResetStatistics: func() { x.reset(x.Pages.Store.ResetStatistics) },
	})
}

func (x *Exchange) importGames() {
	x.readFile(exportExtension, func(file io.Reader) func() {
		imported, err := x.Pages.Store.Import(file)
		words := func() string {
			words := x.Pages.Say.Count("data.added", imported.Added) + " " + x.Pages.Say.Count("data.skipped", imported.Skipped)
			if imported.Damaged > 0 {
				words += " " + x.Pages.Say.Count("data.damaged", imported.Damaged)
			}
			return words
		}
		return func() { x.recordsChanged("title.imported", words(), err) }
	})
}

func (x *Exchange) reset(reset func() (backup string, err error)) {
	x.Pages.Loop.Go(func() {
		backup, err := reset()
		x.Pages.Loop.Post(func() {
			x.recordsChanged("title.reset", x.Pages.Say.Fill("data.backup", text.With{"Path": backup}), err)
		})
	})
}

// recordsChanged says how a change to the history went, over statistics that show it.
func (x *Exchange) recordsChanged(title text.ID, words string, err error) {
	if err != nil {
		x.tellProblem("problem.unchanged", err)
		return
	}
	x.Play.Redraw()
	x.Pages.Sheets.CloseAll()
	x.Statistics()
	x.Pages.Message(title, words)
}
