package kit

import (
	"time"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/layout"
)

// DoubleTapShield is a shield that stays for a moment where a button was, so that the
// second tap of a double does not land on what the first has uncovered.
// It belongs in a container that fills the window's safe area.
type DoubleTapShield struct {
	Shield
	guard Guard
}

// NewDoubleTapShield returns a shield that is nowhere yet.
func NewDoubleTapShield(now func() time.Time) *DoubleTapShield {
	g := &DoubleTapShield{guard: Guard{Now: now}}
	g.ExtendBaseWidget(g)
	g.init(g, nil)
	return g
}

// Visible implements fyne.CanvasObject. The drivers give presses only to what is visible.
func (g *DoubleTapShield) Visible() bool { return !g.guard.takesPresses() }

// Cover shields a place, unless one is shielded already.
func (g *DoubleTapShield) Cover(place layout.Rect) {
	if !g.Visible() {
		Place(g, place)
		g.guard.raise()
	}
}

// follow shields a finger's reach around a tap on a widget.
func (g *DoubleTapShield) follow(tapped fyne.CanvasObject, at layout.Point) {
	at = at.Add(layout.Point(fyne.CurrentApp().Driver().AbsolutePositionForObject(tapped)))
	Place(g, layout.RectAt(at, layout.Size{}).Grown(layout.TouchSize))
	g.guard.raise()
}
