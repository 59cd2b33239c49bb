package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/layout"
)

// echo is an unseen stand-in that gives a screen reader a widget's name and
// place. Fyne finds accessible widgets only through plain containers, and so
// would miss all that a dialog's scroll holds.
type echo struct {
	widget.BaseWidget
	fyne.Accessible
}

func (e *echo) CreateRenderer() fyne.WidgetRenderer { return NewRenderer(e, nil, func(fyne.Size) {}) }

// echo stands in for the widgets that are scrolled into view.
func (s *Sheet) echo() {
	view := layout.Rect{W: s.scroll.Size().Width, H: s.scroll.Size().Height}
	spare := s.echoes.Objects
	s.echoes.Objects = nil
	walkPlaces(s.body, layout.Point{Y: -s.scroll.Offset.Y}, func(o fyne.CanvasObject, place layout.Rect) {
		named, ok := o.(fyne.Accessible)
		if !ok || place.Overlap(view) == 0 {
			return
		}
		e := &echo{}
		if used := len(s.echoes.Objects); used < len(spare) {
			e, _ = spare[used].(*echo)
		}
		e.ExtendBaseWidget(e)
		e.Accessible = named
		top := max(0, place.Y) // a screen reader taps the middle, so that must be in view
		place.Y, place.H = top, min(view.H, place.Bottom())-top
		Place(e, place)
		s.echoes.Objects = append(s.echoes.Objects, e)
	})
}

// walkPlaces visits an object and all that its containers hold, with their places from an origin.
func walkPlaces(o fyne.CanvasObject, origin layout.Point, visit func(fyne.CanvasObject, layout.Rect)) {
	if !o.Visible() {
		return
	}
	origin = origin.Add(layout.Point(o.Position()))
	visit(o, layout.RectAt(origin, layout.Size{W: o.Size().Width, H: o.Size().Height}))
	if box, ok := o.(*fyne.Container); ok {
		for _, child := range box.Objects {
			walkPlaces(child, origin, visit)
		}
	}
}
