// Package kit holds the widgets that the toolbar, the notes and the dialogs
// are built from. They answer a mouse, a finger and the keyboard alike.
package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"harpan/ui/internal/android"
	"harpan/ui/internal/gesture"
	"harpan/ui/internal/layout"
)

// Pointer feeds a gesture.Pointer from Fyne's desktop and mobile drivers. A
// widget embeds it in place of Tappable and DoubleTappable, which lose taps
// to a wobble or a long hold, and delay the rest.
type Pointer struct {
	Gesture gesture.Pointer
	// OnSecondary, if set, is called on a right click.
	OnSecondary func()
	// OnTaken, if set, is called when the system takes a touch away, before the gesture is cancelled.
	OnTaken func()
	// KeepsDrags makes a drag that began here stay here. A phone's driver gives
	// it to whatever lies under its first step, such as a note beside the card.
	KeepsDrags bool

	byTouch bool
	finger  int
	// coasting holds the release points of flicks whose inertia is still
	// arriving. Each ends in a late DragEnd, perhaps during the next touch.
	// Nothing tells whose end it is, so all are kept until no lateEnds are due.
	coasting []fyne.Position
	lateEnds int
}

var _ interface {
	desktop.Mouseable
	mobile.Touchable
	fyne.Draggable
} = (*Pointer)(nil)

// MouseDown implements desktop.Mouseable.
func (p *Pointer) MouseDown(e *desktop.MouseEvent) {
	switch {
	case e.Button == desktop.MouseButtonPrimary:
		p.byTouch = false
		p.Gesture.Press(layout.Point(e.Position))
	case e.Button == desktop.MouseButtonSecondary && p.OnSecondary != nil:
		p.Gesture.Cancel()
		p.OnSecondary()
	}
}

// MouseUp implements desktop.Mouseable.
func (p *Pointer) MouseUp(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		p.Gesture.Release()
	}
}

// lastTouched is the pointer that a finger last came down on. Fyne gives a release to whatever lies
// under the finger, so a pointer may never hear of its own, and must not take a later one for it.
var lastTouched *Pointer

// TouchDown implements mobile.Touchable.
func (p *Pointer) TouchDown(e *mobile.TouchEvent) {
	if lastTouched != nil && !lastTouched.Gesture.Moved() {
		lastTouched.Gesture.Cancel()
	}
	lastTouched = p
	p.byTouch, p.finger = true, e.ID
	p.Gesture.Press(layout.Point(e.Position))
}

// TouchUp implements mobile.Touchable.
func (p *Pointer) TouchUp(e *mobile.TouchEvent) {
	if e.ID == p.finger {
		p.Gesture.ReleaseAt(layout.Point(e.Position))
	}
}

// TouchCancel implements mobile.Touchable. Fyne sends it when a finger crosses
// another widget, which must not end a drag that is under way.
func (p *Pointer) TouchCancel(e *mobile.TouchEvent) {
	switch {
	case android.TookTouch(e.AbsolutePosition.X):
		p.taken()
	case !p.Gesture.Moved() && !p.KeepsDrags:
		p.Gesture.Cancel()
	}
}

func (p *Pointer) taken() {
	if p.OnTaken != nil {
		p.OnTaken()
	}
	p.Gesture.Cancel()
}

// Dragged implements fyne.Draggable. On phones only inertia, which follows
// the release, has an absolute position, and only the first finger drags.
func (p *Pointer) Dragged(e *fyne.DragEvent) {
	owner := p
	if lastTouched != nil && lastTouched.KeepsDrags && lastTouched.Gesture.Down() {
		owner = lastTouched
	}
	inertia := owner.byTouch && !e.AbsolutePosition.IsZero()
	switch {
	case android.TookTouch(e.Dragged.DX):
		owner.taken()
	case inertia && !slices.Contains(p.coasting, e.AbsolutePosition):
		p.coasting = append(p.coasting, e.AbsolutePosition)
		p.lateEnds++
		owner.Gesture.Release()
	case !inertia && (!owner.byTouch || owner.finger == 0):
		owner.Gesture.Move(layout.Point{X: e.Dragged.DX, Y: e.Dragged.DY})
	}
}

// DragEnd implements fyne.Draggable.
func (p *Pointer) DragEnd() {
	if p.lateEnds == 0 {
		p.Gesture.Release()
		return
	}
	p.lateEnds--
	if p.lateEnds == 0 {
		p.coasting = nil
	}
}

// Place moves and sizes an object.
func Place(o fyne.CanvasObject, r layout.Rect) {
	o.Move(fyne.NewPos(r.X, r.Y))
	o.Resize(fyne.NewSize(r.W, r.H))
}

// SetVisible shows or hides an object, and does nothing if it already is so.
func SetVisible(o fyne.CanvasObject, visible bool) {
	switch {
	case visible == o.Visible():
		return
	case visible:
		o.Show()
	default:
		o.Hide()
	}
	Repaint()
}
