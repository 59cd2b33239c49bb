package reviewpanel

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

const timelineInset = 12

// timeline is a slider over a game's moves. The part that could be won is
// thick, the rest thin, and a cross marks the move between them.
type timeline struct {
	widget.BaseWidget
	kit.Pointer

	name                         string
	length, at, winnable, lostAt int
}

func newTimeline(seek func(moveCount int)) *timeline {
	t := &timeline{}
	t.Gesture.Handler, t.Gesture.Now = &scrubber{timeline: t, seek: seek}, time.Now
	t.ExtendBaseWidget(t)
	return t
}

func (t *timeline) x(moveCount int) float32 {
	return timelineInset + (t.Size().Width-2*timelineInset)*float32(moveCount)/float32(max(1, t.length))
}

// AccessibilityLabel implements fyne.Accessible.
func (t *timeline) AccessibilityLabel() string { return t.name }

// AccessibilityRole implements fyne.Accessible.
func (*timeline) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (t *timeline) CreateRenderer() fyne.WidgetRenderer {
	track, winnable := &canvas.Rectangle{}, &canvas.Rectangle{CornerRadius: 4}
	knob, cross := &canvas.Circle{StrokeWidth: 2}, kit.NewGlyph()
	return kit.NewRenderer(t, nil, func(size fyne.Size) {
		y := size.Height * 0.62
		track.FillColor, winnable.FillColor = theme.Color(look.Muted), theme.Color(look.Gain)
		kit.Place(track, layout.Rect{X: timelineInset, Y: y - 1, W: size.Width - 2*timelineInset, H: 2})
		kit.Place(winnable, layout.Rect{X: timelineInset, Y: y - 4, W: t.x(t.winnable) - timelineInset, H: 8})
		knob.FillColor, knob.StrokeColor = theme.Color(theme.ColorNameForeground), theme.Color(theme.ColorNameBackground)
		knob.Resize(fyne.NewSquareSize(20))
		kit.Centre(knob, t.x(t.at), y)
		cross.Set(look.IconClose, 18, look.Loss)
		cross.Picture.Hidden = t.lostAt == 0
		kit.Centre(cross.Picture, t.x(t.lostAt), y-16)
	}, track, winnable, cross.Picture, knob)
}

// scrubber seeks to wherever the timeline is pressed or dragged.
type scrubber struct {
	timeline *timeline
	seek     func(int)
	origin   layout.Point
}

func (s *scrubber) Pressed(at layout.Point) {
	s.origin = at
	s.Dragged(layout.Point{})
}

func (s *scrubber) Dragged(by layout.Point) {
	t := s.timeline
	share := (s.origin.X + by.X - timelineInset) / (t.Size().Width - 2*timelineInset)
	if to := min(max(int(share*float32(t.length)+0.5), 0), t.length); to != t.at {
		s.seek(to)
	}
}

func (*scrubber) Dropped(layout.Point)      {}
func (*scrubber) Tapped(layout.Point, bool) {}
func (*scrubber) Cancelled()                {}
