package exchange

import (
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"harpan/internal/files/store"
	"harpan/internal/zone"
	"harpan/ui/internal/pages"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

const exportExtension = ".txt"

// DataActions returns what the statistics offer to do with the player's data, and how they open the history.
func (x *Exchange) DataActions(history func()) pages.DataActions {
	return pages.DataActions{
		History: history,
		Export:  func() { x.writeFile(x.exportName(), books.Data.Export) },
		ExportTable: func() {
			separator := listSeparator(x.Locale, string(x.Pages.Say.Language))
			x.writeFile(x.datedName()+".csv", func(data books.Data, w io.Writer) error { return data.ExportTable(w, separator) })
		},
		Import:          x.importGames,
		ResetBank:       func() { x.reset(books.Data.ResetBank, "data.bank_was_reset") },
		ResetStatistics: func() { x.reset(books.Data.ResetStatistics, "data.statistics_were_reset") },
		Undo:            func(undoing store.Addition) { x.offer(undoing, x.Pages.AskToUndo, x.Pages.Undone) },
	}
}

func (x *Exchange) datedName() string {
	return "harpan-" + zone.Local(x.Pages.Loop.Now()).Format(time.DateOnly)
}

func (x *Exchange) exportName() string { return x.datedName() + exportExtension }

// listSeparator is what a spreadsheet expects between columns: a semicolon where the comma is the decimal sign.
func listSeparator(locales ...string) rune {
	if slices.ContainsFunc(locales, func(locale string) bool {
		return strings.Contains(message.NewPrinter(language.Make(locale)).Sprint(0.5), ",")
	}) {
		return ';'
	}
	return ','
}

func (x *Exchange) importGames() {
	x.readFile(exportExtension, func(file io.Reader) func() {
		export, err := store.ReadExport(file)
		if err != nil {
			return func() { x.cannotImport(err) }
		}
		return func() { x.offer(export, x.Pages.AskToImport, x.Pages.Imported) }
	})
}

// ImportCopy is an import of a conflict copy of the history.
func (x *Exchange) ImportCopy(path string) {
	var copied store.Addition
	x.runFileJob("data.not_imported", func(books.Data) (err error) {
		copied, err = store.ReadCopy(path)
		return err
	}, func() { x.offer(copied, x.Pages.AskToImport, x.Pages.Imported) })
}

// IgnoreCopy stops the offers to import one.
func (x *Exchange) IgnoreCopy(path string) {
	x.Pages.Disk.Write(func(data books.Data) error { return data.IgnoreCopy(path) }, func(error) {}) // at worst it is offered again
}

func (x *Exchange) cannotImport(err error) {
	const title = "data.not_imported"
	switch {
	case errors.Is(err, store.ErrOneGame):
		x.Pages.Message(title, x.Pages.Say.Get("data.is_one_game"))
	case errors.Is(err, store.ErrTable):
		x.Pages.Message(title, x.Pages.Say.Get("data.is_table"))
	case errors.Is(err, store.ErrNotAnExport):
		x.Pages.Message(title, x.Pages.Say.Get("data.is_no_export"))
	default:
		x.tellTrouble(title, err)
	}
}

// offer asks with what an addition would do, makes it on a yes, and tells what it did.
func (x *Exchange) offer(a store.Addition, ask func(e store.Effect, yes func()), tell func(store.Effect)) {
	then := func(step func(books.Data, store.Addition) (store.Effect, error), next func(store.Effect)) {
		var e store.Effect
		x.runFileJob("problem.unchanged", func(data books.Data) (err error) {
			e, err = step(data, a)
			return err
		}, func() { next(e) })
	}
	then(books.Data.Preview, func(e store.Effect) {
		ask(e, func() {
			then(books.Data.Merge, func(e store.Effect) {
				x.showChange()
				tell(e)
			})
		})
	})
}

func (x *Exchange) reset(reset func(books.Data) (backup string, err error), words text.ID) {
	var backup string
	x.runFileJob("problem.unchanged", func(data books.Data) (err error) {
		backup, err = reset(data)
		return err
	}, func() {
		x.showChange()
		x.Pages.WasReset(words, backup)
	})
}

// showChange puts fresh statistics behind the message that follows.
func (x *Exchange) showChange() {
	x.Screen.Redraw()
	x.Pages.Sheets.CloseAll()
	x.OpenStatistics()
}
