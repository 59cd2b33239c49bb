package kit

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/layout"
)

// pressable is what every button has: it answers a press at once and acts on release.
type pressable struct {
	Pointer

	self             fyne.Widget
	onTap            func()
	pressedAt        layout.Point
	pressed, hovered bool
	disabled         bool
	// scroll takes a finger's drags, for a button in a list.
	scroll fyne.Draggable
	host   host // nil outside dialogs and notes
	// stray says that the press came too soon after the host appeared to be aimed at it.
	stray bool
}

func (p *pressable) join(h host, scroll fyne.Draggable) { p.host, p.scroll = h, scroll }

func (p *pressable) init(self fyne.Widget, onTap func()) {
	p.self, p.onTap = self, onTap
	p.Gesture.Handler, p.Gesture.Now = pressHandler{p}, time.Now
}

// Activate does what a tap does.
func (p *pressable) Activate() {
	if !p.disabled && p.onTap != nil {
		p.onTap()
	}
}

// Disabled reports whether the button ignores taps.
func (p *pressable) Disabled() bool { return p.disabled }

// Enable implements fyne.Disableable.
func (p *pressable) Enable() { p.SetEnabled(true) }

// Disable implements fyne.Disableable.
func (p *pressable) Disable() { p.SetEnabled(false) }

// SetEnabled turns the button on or off.
func (p *pressable) SetEnabled(enabled bool) { p.set(&p.disabled, !enabled) }

func (p *pressable) set(state *bool, to bool) {
	if *state != to {
		*state = to
		p.self.Refresh()
	}
}

// Dragged implements fyne.Draggable.
func (p *pressable) Dragged(e *fyne.DragEvent) {
	p.Pointer.Dragged(e)
	if p.scroll != nil {
		p.scroll.Dragged(e)
	}
}

// MouseIn implements desktop.Hoverable.
func (p *pressable) MouseIn(*desktop.MouseEvent) { p.set(&p.hovered, true) }

// MouseMoved implements desktop.Hoverable.
func (*pressable) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (p *pressable) MouseOut() { p.set(&p.hovered, false) }

// shade colours the layer that shows a hover or a press.
func (p *pressable) shade(layer *canvas.Rectangle) {
	switch {
	case p.disabled || !p.pressed && !p.hovered:
		layer.FillColor = color.Transparent
	case p.pressed:
		layer.FillColor = theme.Color(theme.ColorNamePressed)
	default:
		layer.FillColor = theme.Color(theme.ColorNameHover)
	}
}

type pressHandler struct{ *pressable }

func (h pressHandler) Pressed(at layout.Point) {
	h.pressedAt, h.stray = at, h.host != nil && !h.host.takesPresses()
	h.set(&h.pressed, !h.stray)
}

func (h pressHandler) Dragged(by layout.Point) {
	size := h.self.Size()
	inside := layout.Rect{W: size.Width, H: size.Height}.Distance(h.pressedAt.Add(by)) == 0
	h.set(&h.pressed, inside && h.scroll == nil && !h.stray)
}

func (h pressHandler) Dropped(layout.Point) {
	if h.pressed {
		h.Tapped(h.pressedAt, false)
	}
}

func (h pressHandler) Tapped(at layout.Point, _ bool) {
	h.Cancelled()
	if h.stray {
		return
	}
	if h.host != nil {
		h.host.tapped(h.self, at)
	}
	h.Activate()
}

func (h pressHandler) Cancelled() { h.set(&h.pressed, false) }
