package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Sheets is the stack of open dialogs.
type Sheets struct {
	// Guard is raised whenever a dialog comes into view.
	Guard

	canvas     fyne.Canvas
	closeLabel func() string
	onChange   func()
	open       []*Sheet
}

// NewSheets returns an empty stack. onChange is called when a dialog opens or closes.
func NewSheets(c fyne.Canvas, closeLabel func() string, onChange func()) *Sheets {
	return &Sheets{canvas: c, closeLabel: closeLabel, onChange: onChange}
}

// Open shows a dialog in place of any other, which comes back when it closes.
// build is called again whenever the dialog is rebuilt.
func (s *Sheets) Open(build func(*Sheet) Page) *Sheet {
	var sheet *Sheet
	sheet = newSheet(s, func() Page { return build(sheet) })
	if top := s.Top(); top != nil {
		top.overlay.Hide()
	}
	s.open = append(s.open, sheet)
	sheet.Rebuild()
	s.canvas.Overlays().Add(sheet.overlay)
	s.onChange()
	s.raise()
	return sheet
}

// Top returns the dialog that is over the others, or nil.
func (s *Sheets) Top() *Sheet {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1]
}

// Short reports whether the window is a phone on its side, and so has no height to spare.
func (s *Sheets) Short() bool {
	size := s.canvas.Size()
	return layout.ShapeOf(layout.Size{W: size.Width, H: size.Height}) == layout.Landscape
}

// CloseAll closes every dialog.
func (s *Sheets) CloseAll() {
	if len(s.open) > 0 {
		s.open[0].Close()
	}
}

// RebuildAll shows every dialog anew, as after a change of language.
func (s *Sheets) RebuildAll() {
	for _, sheet := range s.open {
		sheet.Rebuild()
	}
	s.raise()
}

// relayout fits the top dialog to its changed content.
func (s *Sheets) relayout() {
	if top := s.Top(); top != nil {
		top.relayout()
	}
}

// Focus gives the keyboard to a widget. On a phone that raises the soft keyboard.
func (s *Sheets) Focus(f fyne.Focusable) { s.canvas.Focus(f) }

func (s *Sheets) close(sheet *Sheet) {
	at := slices.Index(s.open, sheet)
	if at < 0 {
		return
	}
	closing := slices.Clone(s.open[at:])
	s.open = slices.Delete(s.open, at, len(s.open))
	s.canvas.Unfocus()
	s.canvas.Overlays().Remove(sheet.overlay)
	if top := s.Top(); top != nil {
		top.overlay.Show()
		top.relayout()
		s.raise()
	}
	s.onChange()
	for _, closed := range slices.Backward(closing) {
		if closed.OnClosed != nil {
			closed.OnClosed()
		}
	}
}

// TypedKey handles a key that no widget in the top dialog wanted.
func (s *Sheets) TypedKey(e *fyne.KeyEvent) {
	line := look.Current().Words(60)
	top := s.Top()
	if top == nil {
		return
	}
	page, y := top.scroll.Size().Height-line, top.scroll.Offset.Y
	switch e.Name {
	case fyne.KeyEscape, mobile.KeyBack:
		top.Close()
	case fyne.KeyReturn, fyne.KeyEnter:
		if i := slices.IndexFunc(top.page.Buttons, func(b *Button) bool { return b.Emphasis == Primary }); i >= 0 {
			top.page.Buttons[i].Activate()
		}
	case fyne.KeyDown, fyne.KeyRight:
		top.step(line, s.canvas.FocusNext)
	case fyne.KeyUp, fyne.KeyLeft:
		top.step(-line, s.canvas.FocusPrevious)
	case fyne.KeyPageDown, fyne.KeySpace:
		top.scrollTo(y + page)
	case fyne.KeyPageUp:
		top.scrollTo(y - page)
	case fyne.KeyHome:
		top.scrollTo(0)
	case fyne.KeyEnd:
		top.scrollTo(top.body.Size().Height)
	default:
	}
}

// step moves the focus, or scrolls a page that has nothing but text.
func (s *Sheet) step(by float32, moveFocus func()) {
	onlyText := len(s.focusables()) == len(s.page.Buttons)+1
	if onlyText && s.body.Size().Height > s.scroll.Size().Height {
		s.scrollTo(s.scroll.Offset.Y + by)
	} else {
		moveFocus()
	}
}

// reveal scrolls a widget in the top dialog into view.
func (s *Sheets) reveal(target fyne.CanvasObject) {
	context := Room(44) // room for a heading above it, or an explanation below
	top := s.Top()
	if top == nil {
		return
	}
	walkPlaces(top.body, layout.Point{}, func(o fyne.CanvasObject, place layout.Rect) {
		if o == target {
			place = place.Grown(context)
			top.scrollTo(min(max(top.scroll.Offset.Y, place.Bottom()-top.scroll.Size().Height), place.Y))
		}
	})
}
