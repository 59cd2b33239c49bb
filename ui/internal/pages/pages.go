// Package pages holds the dialogs.
package pages

import (
	"context"

	"fyne.io/fyne/v2"

	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// Pages opens dialogs. Each reads Say anew whenever it is rebuilt.
type Pages struct {
	Sheets *kit.Sheets
	Say    *text.Catalog
	Loop   loop.Loop
	Store  *store.Store
	Play   *play.Controller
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
		var items parts
		if about != "" {
			items = parts{kit.Caption(about)}
		}
		for _, e := range entries {
			item := kit.NewItem(e.Icon, p.Say.Get(e.Name), "", func() {
				s.Close()
				e.Do()
			})
			if e.Keys != "" {
				item.Ending(e.Keys)
			}
			item.SetEnabled(!e.Disabled)
			items = append(items, item)
		}
		return kit.Page{Title: p.Say.Get(title), Body: parts{kit.Column(0, items...)}}
	})
}

// loaded is something that a dialog reads from the files, off the main thread.
type loaded[T any] struct {
	value T
	err   error
	ready bool
	job   loop.Job
}

// load reads the value, and rebuilds the dialog when it has come.
func (l *loaded[T]) load(p *Pages, s *kit.Sheet, read func() (T, error)) {
	s.OnClosed = l.job.Cancel
	loop.Run(p.Loop, &l.job, func(context.Context) func() {
		value, err := read()
		return func() { l.value, l.err, l.ready = value, err, true }
	}, func(set func()) {
		set()
		s.Rebuild()
	})
}

// or returns the body for the value, or says why there is none yet.
func (l *loaded[T]) or(p *Pages, body func(T) parts) parts {
	switch {
	case !l.ready:
		return parts{kit.Caption(p.Say.Get("note.opening"))}
	case l.err != nil:
		return p.withDetail(p.Play.Trouble(l.err))
	default:
		return body(l.value)
	}
}

// moneyInk colours an amount, whose sign says the same.
func moneyInk(kronor int64) fyne.ThemeColorName {
	if kronor < 0 {
		return look.Loss
	}
	return look.Gain
}
