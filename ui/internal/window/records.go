package window

import (
	"io"
	"time"

	"harpan/game"
	"harpan/ui/internal/pages"
	"harpan/ui/internal/session"
	"harpan/ui/internal/text"
)

const exportExtension = ".txt"

func (w *Window) openHistory() {
	w.pages.History(pages.PastGameActions{
		Review: w.reviewShared,
		Again: func(r game.Record) {
			w.confirmLeaving("button.play_again", func() { w.begin(session.Again(r)) })
		},
		Failed: w.CannotOpen,
	})
}

func (w *Window) openStatistics() {
	name := "harpan-" + w.loop.Now().Format(time.DateOnly)
	w.pages.Statistics(pages.DataActions{
		History:         w.openHistory,
		Export:          func() { w.writeFile(name+exportExtension, w.store.Export) },
		ExportCSV:       func() { w.writeFile(name+".csv", w.store.ExportCSV) },
		Import:          w.importGames,
		ResetBank:       func() { w.reset(w.store.ResetBank) },
		ResetStatistics: func() { w.reset(w.store.ResetStatistics) },
	})
}

func (w *Window) importGames() {
	w.readFile(exportExtension, func(file io.Reader) func() {
		imported, err := w.store.Import(file)
		words := func() string {
			words := w.say.Count("data.added", imported.Added) + " " + w.say.Count("data.skipped", imported.Skipped)
			if imported.Damaged > 0 {
				words += " " + w.say.Count("data.damaged", imported.Damaged)
			}
			return words
		}
		return func() { w.recordsChanged("title.imported", words(), err) }
	})
}

func (w *Window) reset(reset func() (backup string, err error)) {
	w.loop.Go(func() {
		backup, err := reset()
		w.loop.Post(func() { w.recordsChanged("title.reset", w.say.Fill("data.backup", text.With{"Path": backup}), err) })
	})
}

// recordsChanged says how a change to the history went, over statistics that show it.
func (w *Window) recordsChanged(title text.ID, words string, err error) {
	if err != nil {
		w.tellProblem("problem.unchanged", err)
		return
	}
	w.refresh()
	w.sheets.CloseAll()
	w.openStatistics()
	w.pages.Message(title, words)
}
