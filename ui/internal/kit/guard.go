package kit

import (
	"time"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/layout"
)

// GuardTime is how long a dialog that has come into view ignores presses. It
// outlasts a slow double tap, and the time that it takes to notice a dialog.
const GuardTime = 600 * time.Millisecond

// Guard keeps a press that was aimed at what was there before from landing on
// what has just appeared. Keys are never held back.
type Guard struct {
	// Now, unless nil, stands in for the system's clock.
	Now func() time.Time
	// DoubleTapShield, unless nil, lies under the guarded buttons, and follows their taps.
	DoubleTapShield *DoubleTapShield

	raised time.Time
}

func (g *Guard) now() time.Time {
	if g.Now == nil {
		return time.Now()
	}
	return g.Now()
}

func (g *Guard) raise() { g.raised = g.now() }

func (g *Guard) takesPresses() bool { return g.now().Sub(g.raised) >= GuardTime }

func (g *Guard) tapped(button fyne.CanvasObject, at layout.Point) {
	if g.DoubleTapShield != nil {
		g.DoubleTapShield.follow(button, at)
	}
}
