package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/layout"
)

const cornerRadius = 10

// control is a pressable in a dialog: it can also take the keyboard's focus.
type control struct {
	widget.BaseWidget
	pressable

	focused bool
}

// host is the dialog or note that a control is in.
type host interface {
	// TypedKey gets the keys that the control has no use for.
	TypedKey(*fyne.KeyEvent)
	reveal(fyne.CanvasObject)
	relayout()
	// takesPresses is false for a moment after it has appeared.
	takesPresses() bool
	// tapped is told of a tap before it takes effect.
	tapped(button fyne.CanvasObject, at layout.Point)
}

// member is a widget that needs to know the dialog that it is in.
type member interface {
	join(h host, scroll fyne.Draggable)
}

func (c *control) extend(self fyne.Widget, onTap func()) {
	c.ExtendBaseWidget(self)
	c.init(self, onTap)
}

// AccessibilityRole implements fyne.Accessible.
func (*control) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// FocusGained implements fyne.Focusable.
func (c *control) FocusGained() {
	c.set(&c.focused, true)
	c.host.reveal(c.self)
}

// FocusLost implements fyne.Focusable.
func (c *control) FocusLost() { c.set(&c.focused, false) }

// TypedRune implements fyne.Focusable.
func (*control) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (c *control) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		c.Activate()
	default:
		c.host.TypedKey(e)
	}
}

// finish shapes the top layer, which shows hover, press and focus.
func (c *control) finish(layer *canvas.Rectangle, size fyne.Size) {
	c.shade(layer)
	layer.CornerRadius, layer.StrokeWidth, layer.StrokeColor = Room(cornerRadius), 0, color.Transparent
	if c.focused {
		layer.StrokeWidth, layer.StrokeColor = 2.5, theme.Color(theme.ColorNameForeground)
	}
	layer.Resize(size)
}
