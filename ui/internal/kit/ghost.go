package kit

import (
	"time"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/layout"
)

// Ghost is a shield that stays for a moment where a button was, so that the
// second tap of a double does not land on what the first has uncovered.
// It belongs in a container that fills the window's safe area.
type Ghost struct {
	Shield
	guard Guard
}

// NewGhost returns a ghost that is nowhere yet.
func NewGhost(now func() time.Time) *Ghost {
	g := &Ghost{guard: Guard{Now: now}}
	g.ExtendBaseWidget(g)
	g.init(g, nil)
	return g
}

// Visible implements fyne.CanvasObject. The drivers give presses only to what is visible.
func (g *Ghost) Visible() bool { return !g.guard.takesPresses() }

// Haunt shields a place, unless one is shielded already.
func (g *Ghost) Haunt(place layout.Rect) {
	if !g.Visible() {
		Place(g, place)
		g.guard.raise()
	}
}

// follow shields a finger's reach around a tap on a widget.
func (g *Ghost) follow(tapped fyne.CanvasObject, at layout.Point) {
	at = at.Add(layout.Point(fyne.CurrentApp().Driver().AbsolutePositionForObject(tapped)))
	Place(g, layout.RectAt(at, layout.Size{}).Grown(layout.TouchSize))
	g.guard.raise()
}
