// Package pages holds the dialogs.
package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// Pages opens dialogs. Each reads Say anew whenever it is rebuilt.
type Pages struct {
	Sheets *kit.Sheets
	Say    *text.Catalog
	Loop   loop.Loop
	// Disk reads the player's files off the main thread.
	Disk books.Disk
	// Trouble says why a file could not be read or written, and has the system's own words apart.
	Trouble  func(error) (words, detail string)
	Scenes   Scenes
	Choices  Choices
	Results  Results
	Practice Practice
	// PlayDaily puts a daily deal on the table.
	PlayDaily func(daily.Deal)
	// Phone says that the device is one.
	Phone bool
	// Table returns the measures of the table under the dialogs.
	Table func() layout.Table

	folder string // where a file was last chosen
	// The scene's dialog, and its sheet.
	dialog  play.Dialog
	sheet   *kit.Sheet
	edition int // that the sheet shows
}

// Scenes is the mode in force, as its dialogs see it.
type Scenes interface {
	Scene() play.Scene
	Do(play.Command)
	Dismiss(play.Dialog)
}

// Choices are the player's preferences.
type Choices interface {
	Preferences() store.Preferences
	Change(edit func(*store.Preferences))
}

// Results are what is known of the game that ended last.
type Results interface {
	// Edition grows whenever more has been found out.
	Edition() int
	Appraisal(game.ID) (a books.Appraisal, known bool)
	CopyResult(finished game.Record) (copied bool)
}

type parts = []fyne.CanvasObject

// button returns a button that closes its dialog and then does something, if do is not nil.
func (p *Pages) button(s *kit.Sheet, label text.ID, emphasis kit.Emphasis, do func()) *kit.Button {
	return kit.NewButton(p.Say.Get(label), emphasis, func() {
		s.Close()
		if do != nil {
			do()
		}
	})
}

// focus gives the keyboard to a field in the top dialog. A desktop's driver takes
// it away again when the click that led here has been handled, so it is given twice.
func (p *Pages) focus(field *kit.Entry) {
	sheet := p.Sheets.Top()
	p.Sheets.Focus(field)
	p.Loop.After(0, func() {
		if p.Sheets.Top() == sheet {
			p.Sheets.Focus(field)
		}
	})
}

// read opens a dialog that is only there to be read.
func (p *Pages) read(title text.ID, body func() parts) {
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		return kit.Page{Title: p.Say.Get(title), Body: body(), Buttons: []*kit.Button{p.button(s, "button.ok", kit.Primary, nil)}}
	})
}

// confirm asks before doing something.
func (p *Pages) confirm(title, yes, no text.ID, do func(), body func() parts) {
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		return kit.Page{Title: p.Say.Get(title), Body: body(), Buttons: []*kit.Button{p.button(s, no, kit.Plain, nil), p.button(s, yes, kit.Primary, do)}}
	})
}

// Message tells the player something.
func (p *Pages) Message(title text.ID, words string) {
	p.read(title, func() parts { return parts{kit.Body(words)} })
}

// Problem tells the player what went wrong. The technical detail, if there is any, is folded away.
func (p *Pages) Problem(title text.ID, words, detail string) {
	p.read(title, func() parts { return p.withDetail(words, detail) })
}

func (p *Pages) withDetail(words, detail string) parts {
	if detail == "" {
		return parts{kit.Body(words)}
	}
	return parts{kit.Column(0, kit.Body(words), kit.NewFold(p.Say, p.Say.Get("button.details"), kit.Caption(detail)))}
}

// moneyInk colours an amount, whose sign says the same.
func moneyInk(kronor int64) fyne.ThemeColorName {
	if kronor < 0 {
		return look.Loss
	}
	return look.Gain
}
