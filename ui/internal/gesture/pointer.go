// Package gesture turns presses, drags and keys into moves. It knows nothing of Fyne.
package gesture

import (
	"time"

	"harpan/ui/internal/layout"
)

const (
	tapTravel    = 12 // units a tap may roll: a thumb manages ten
	doubleReach  = 32 // units between the taps of a double
	doubleWindow = 350 * time.Millisecond
	// A second press that is held is no double, or it would give a long, free look at a turned card.
	longestSecond = 2 * doubleWindow
)

// Handler is told what a pointer does. Each Pressed ends in one Tapped, Dropped or Cancelled.
type Handler interface {
	Pressed(at layout.Point)
	// Dragged gives the whole way from the press.
	Dragged(by layout.Point)
	Dropped(by layout.Point)
	// Tapped comes at once on release. The second tap of a double has second set.
	Tapped(at layout.Point, second bool)
	Cancelled()
}

// Pointer tells taps, double taps and drags apart without ever waiting.
type Pointer struct {
	Handler Handler
	Now     func() time.Time

	down, dragging   bool
	second           bool
	origin, travel   layout.Point
	pressed, lastTap time.Time
}

// Press starts a gesture, and cancels one that never ended.
func (p *Pointer) Press(at layout.Point) {
	p.Cancel()
	p.second = p.Now().Sub(p.lastTap) <= doubleWindow && at.Sub(p.origin).Length() <= doubleReach
	p.down, p.origin, p.travel, p.lastTap = true, at, layout.Point{}, time.Time{}
	p.pressed = p.Now()
	p.Handler.Pressed(at)
}

// Move reports that the pointer has moved a step further.
func (p *Pointer) Move(step layout.Point) {
	if !p.down {
		return
	}
	p.travel = p.travel.Add(step)
	p.dragging = p.dragging || p.travel.Length() >= tapTravel
	if p.dragging {
		p.Handler.Dragged(p.travel)
	}
}

// Release ends the gesture.
func (p *Pointer) Release() {
	down, dragging := p.down, p.dragging
	p.down, p.dragging = false, false
	switch {
	case dragging:
		p.Handler.Dropped(p.travel)
	case down:
		second := p.second && p.Now().Sub(p.pressed) <= longestSecond
		if !second {
			p.lastTap = p.Now()
		}
		p.Handler.Tapped(p.origin, second)
	}
}

// ReleaseAt ends the gesture at a place. If that is far from the press though no movement was
// reported, it is neither a tap nor a drag. A phone reports the movement of one finger only.
func (p *Pointer) ReleaseAt(at layout.Point) {
	if !p.dragging && at.Sub(p.origin).Length() >= tapTravel {
		p.Cancel()
	}
	p.Release()
}

// Cancel gives up the gesture, if there is one.
func (p *Pointer) Cancel() {
	if p.down {
		p.down, p.dragging = false, false
		p.Handler.Cancelled()
	}
}

// Down reports whether a gesture is under way.
func (p *Pointer) Down() bool { return p.down }

// Moved reports whether the pointer is down and has left the place of its press.
func (p *Pointer) Moved() bool { return p.down && p.travel != layout.Point{} }
