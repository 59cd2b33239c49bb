package kit

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"harpan/ui/internal/layout"
)

// driver sends the events of Fyne's real drivers, and logs how gestures end.
type driver struct {
	Pointer
	now time.Time
	log []string
}

type logger struct{ *driver }

func (logger) Pressed(layout.Point)      {}
func (logger) Dragged(layout.Point)      {}
func (l logger) Dropped(by layout.Point) { l.log = append(l.log, fmt.Sprint("drop", by)) }
func (l logger) Cancelled()              { l.log = append(l.log, "cancel") }
func (l logger) Tapped(_ layout.Point, second bool) {
	l.log = append(l.log, map[bool]string{false: "tap", true: "double"}[second])
}

func mouse(x float32) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 0)}, Button: desktop.MouseButtonPrimary}
}

func finger(id int) *mobile.TouchEvent { return &mobile.TouchEvent{ID: id} }

func (d *driver) wait(ms int)      { d.now = d.now.Add(time.Duration(ms) * time.Millisecond) }
func (d *driver) slide(dx float32) { d.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(dx, 0)}) }

// placed is a drag event with an absolute position: any on desktop, and inertia on phones.
func (d *driver) placed(dx, at float32) {
	d.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(at, 1)}, Dragged: fyne.NewDelta(dx, 0)})
}

func (d *driver) click(x float32) {
	d.MouseDown(mouse(x))
	d.MouseUp(mouse(x))
}

func TestPointerOnBothDrivers(t *testing.T) {
	for name, test := range map[string]struct {
		events func(d *driver)
		want   string
	}{
		"a short flick's inertia may end before a long one's": {func(d *driver) {
			for _, at := range []float32{100, 200} {
				d.TouchDown(finger(0))
				d.slide(20)
				d.placed(9, at)
			}
			d.DragEnd()
			d.TouchDown(finger(0))
			d.slide(30)
			d.placed(3, 100)
			d.DragEnd()
			d.slide(30)
			d.DragEnd()
		}, "drop{20 0} drop{20 0} drop{60 0}"},
		"a tap comes at once": {func(d *driver) { d.click(0) }, "tap"},
		"a wobbling click is a tap": {func(d *driver) {
			d.MouseDown(mouse(0))
			d.placed(3, 3)
			d.MouseUp(mouse(3))
			d.DragEnd()
		}, "tap"},
		"a touch that ends far away is no tap, though no movement was told": {func(d *driver) {
			for _, x := range []float32{90, 5} {
				d.TouchDown(finger(1))
				d.TouchUp(&mobile.TouchEvent{ID: 1, PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 0)}})
			}
		}, "cancel tap"},
		"a touch that began on another widget is no tap, though this one's last never ended": {func(d *driver) {
			other := &driver{}
			other.Gesture.Handler, other.Gesture.Now = logger{other}, d.Gesture.Now
			d.TouchDown(finger(0))
			other.TouchDown(finger(0))
			d.TouchUp(finger(0))
		}, "cancel"},
		"a long hold is a tap": {func(d *driver) {
			d.TouchDown(finger(0))
			d.wait(2000)
			d.TouchUp(finger(0))
		}, "tap"},
		"three quick clicks are a double and a tap": {func(d *driver) {
			for range 3 {
				d.click(0)
				d.wait(100)
			}
		}, "tap double tap"},
		"slow clicks are no double": {func(d *driver) {
			d.click(0)
			d.wait(400)
			d.click(0)
		}, "tap tap"},
		"a second press that is held is no double": {func(d *driver) {
			d.click(0)
			d.MouseDown(mouse(0))
			d.wait(2000)
			d.MouseUp(mouse(0))
		}, "tap tap"},
		"clicks far apart are no double": {func(d *driver) {
			d.click(0)
			d.click(60)
		}, "tap tap"},
		"a release over a button gives only DragEnd": {func(d *driver) {
			d.MouseDown(mouse(0))
			d.placed(50, 50)
			d.DragEnd()
		}, "drop{50 0}"},
		"a flick drops where the finger left": {func(d *driver) {
			d.TouchDown(finger(0))
			d.slide(40)
			d.placed(30, 40)
			d.placed(20, 40)
			d.DragEnd()
		}, "drop{40 0}"},
		"inertia does not disturb the next drag": {func(d *driver) {
			d.TouchDown(finger(0))
			d.slide(40)
			d.placed(30, 40)
			d.TouchDown(finger(0))
			d.slide(10)
			d.placed(20, 40)
			d.DragEnd()
			d.slide(15)
			d.DragEnd()
		}, "drop{40 0} drop{25 0}"},
		"crossing a button does not end a drag": {func(d *driver) {
			d.TouchDown(finger(0))
			d.slide(40)
			d.TouchCancel(finger(0))
			d.DragEnd()
		}, "drop{40 0}"},
		"a touch that Android takes away is cancelled": {func(d *driver) {
			const farLeft = -250_000
			d.TouchDown(finger(0))
			d.slide(40)
			d.slide(farLeft)
			d.TouchDown(finger(0))
			d.slide(40)
			d.TouchCancel(&mobile.TouchEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(farLeft, 0)}})
			d.DragEnd()
		}, "cancel cancel"},
		"a second finger cancels the drag, and the first no longer moves anything": {func(d *driver) {
			d.TouchDown(finger(0))
			d.slide(40)
			d.TouchDown(finger(1))
			d.slide(40)
			d.TouchUp(finger(1))
		}, "cancel tap"},
	} {
		d := &driver{now: time.Unix(1e9, 0)}
		d.Gesture.Handler, d.Gesture.Now = logger{d}, func() time.Time { return d.now }
		test.events(d)
		if strings.Join(d.log, " ") != test.want {
			t.Errorf("%s: got %v, want %s", name, d.log, test.want)
		}
	}
}
