package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// NumberEntry is a field for a number, in a dialog.
type NumberEntry struct {
	widget.Entry
	host host
}

// NewNumberEntry returns an empty field.
func NewNumberEntry(name string) *NumberEntry {
	e := &NumberEntry{}
	e.PlaceHolder = name
	e.ExtendBaseWidget(e)
	return e
}

func (e *NumberEntry) join(h host, _ fyne.Draggable) { e.host = h }

// Keyboard implements mobile.Keyboardable.
func (*NumberEntry) Keyboard() mobile.KeyboardType { return mobile.NumberKeyboard }

// TypedKey implements fyne.Focusable. The dialog keeps the keys that close and confirm it.
func (e *NumberEntry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape, mobile.KeyBack, fyne.KeyReturn, fyne.KeyEnter:
		e.host.TypedKey(key)
	default:
		e.Entry.TypedKey(key)
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (e *NumberEntry) AccessibilityLabel() string { return spoken(e.PlaceHolder, e.Text) }

// AccessibilityRole implements fyne.Accessible.
func (*NumberEntry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
