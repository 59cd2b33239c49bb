package kit

import (
	"fyne.io/fyne/v2"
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
