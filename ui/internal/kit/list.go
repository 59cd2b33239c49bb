package kit

import (
	"maps"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"harpan/ui/internal/layout"
)

// List stacks any number of rows in a dialog's body, and builds only those that are scrolled into view.
// All rows are as tall as the tallest that has been seen.
func List(count int, gap float32, build func(index int) fyne.CanvasObject) *fyne.Container {
	box := container.NewWithoutLayout()
	box.Layout = &list{box: box, count: count, gap: gap, build: build, rows: map[int]fyne.CanvasObject{}}
	return box
}

type list struct {
	box   *fyne.Container
	count int
	gap   float32
	build func(int) fyne.CanvasObject

	rows  map[int]fyne.CanvasObject // those in the box
	width float32
	// step is from one row's top to the next one's. It is whole, since float32 has no fractions far down a long list.
	step float32
}

// spareRows are kept beyond each end of the view, so that the keyboard's focus has a row to go to.
const spareRows = 2

func (l *list) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 || l.count == 0 {
		return
	}
	if size.Width != l.width {
		l.width, l.step = size.Width, 0
	}
	if len(l.rows) == 0 {
		l.hold(0, 1)
	}
	l.arrange()
}

func (l *list) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, max(0, float32(l.count)*l.step-Room(l.gap)))
}

func (l *list) arrange() {
	for _, row := range l.rows {
		l.step = max(l.step, float32(math.Ceil(float64(HeightFor(row, l.width)+Room(l.gap)))))
	}
	for i, row := range l.rows {
		Place(row, layout.Rect{Y: float32(i) * l.step, W: l.width, H: l.step - Room(l.gap)})
	}
}

// hold keeps the rows from first up to end, and no others. It reports whether it had to build any.
func (l *list) hold(first, end int) (built bool) {
	maps.DeleteFunc(l.rows, func(i int, _ fyne.CanvasObject) bool { return i < first || i >= end })
	l.box.Objects = nil
	for i := first; i < end; i++ {
		if l.rows[i] == nil {
			l.rows[i], built = l.build(i), true
		}
		l.box.Objects = append(l.box.Objects, l.rows[i])
	}
	return built
}

// show has rows from one depth of the list to another.
func (l *list) show(top, bottom float32) {
	first := min(max(0, int(top/l.step)-spareRows), l.count-1)
	end := min(max(first+1, int(bottom/l.step)+1+spareRows), l.count)
	built := l.hold(first, end)
	if built {
		l.arrange()
	}
}

// fillLists gives each list in the body the rows that are in view.
func (s *Sheet) fillLists() {
	var grown float32 // how far a taller row has pushed down the rows in view
	stretched := false
	walkPlaces(s.body, layout.Point{}, func(o fyne.CanvasObject, place layout.Rect) {
		box, isBox := o.(*fyne.Container)
		if !isBox {
			return
		}
		if l, isList := box.Layout.(*list); isList && l.step > 0 {
			top, step := s.scroll.Offset.Y-place.Y, l.step
			l.show(top, top+s.scroll.Size().Height)
			s.adopt(box, s.scroller())
			if l.step != step {
				stretched, grown = true, max(0, top)/step*(l.step-step)
			}
		}
	})
	if stretched {
		s.scroll.Offset.Y += grown
		s.relayout()
	}
}
