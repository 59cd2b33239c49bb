package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// Entry is a one-line field in a dialog.
type Entry struct {
	widget.Entry
	// SoftKeyboard is the keyboard that a phone shows for it.
	SoftKeyboard mobile.KeyboardType

	host host
}

// NewEntry returns an empty field.
func NewEntry(name string) *Entry {
	e := &Entry{SoftKeyboard: mobile.SingleLineKeyboard}
	e.PlaceHolder = name
	e.Wrapping, e.Scroll = fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	e.ExtendBaseWidget(e)
	return e
}

func (e *Entry) join(h host, _ fyne.Draggable) { e.host = h }

// CreateRenderer implements fyne.Widget. The cursor stands still: Fyne's fades in and out,
// which repaints the whole window, and only the user's Fyne settings or a build tag turn that off.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	r := steadyCursor{WidgetRenderer: e.Entry.CreateRenderer(), stop: func() {}}
	for _, part := range r.Objects() {
		if scroll, ok := part.(*container.Scroll); ok {
			if content, ok := scroll.Content.(fyne.Widget); ok {
				r.stop = content.CreateRenderer().Destroy // all that it does is stop the field's animation
			}
		}
	}
	return r
}

type steadyCursor struct {
	fyne.WidgetRenderer
	stop func()
}

func (r steadyCursor) Refresh() {
	r.WidgetRenderer.Refresh()
	r.stop()
}

// Keyboard implements mobile.Keyboardable.
func (e *Entry) Keyboard() mobile.KeyboardType { return e.SoftKeyboard }

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.host.reveal(e)
}

// TypedKey implements fyne.Focusable. The dialog keeps the keys that close, confirm and leave it.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape, mobile.KeyBack, fyne.KeyReturn, fyne.KeyEnter, fyne.KeyUp, fyne.KeyDown:
		e.host.TypedKey(key)
	default:
		e.Entry.TypedKey(key)
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (e *Entry) AccessibilityLabel() string { return spoken(e.PlaceHolder, e.Text) }

// AccessibilityRole implements fyne.Accessible.
func (*Entry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
