// Package kittest inspects what is on a screen, for tests.
package kittest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Faults says what is wrong with the top dialog, or else with the window, at a scale: words that
// are too small, cut off, broken, missing or on top of others, and buttons that are hard to hit.
func Faults(c fyne.Canvas, scale look.Scale) []string {
	window := layout.Rect{W: c.Size().Width, H: c.Size().Height}
	in := inspection{smallest: scale.Words(smallestText)}
	in.visit(cmp.Or(c.Overlays().Top(), c.Content()), layout.Point{}, bounds{room: window})
	return slices.Compact(in.faults)
}

const (
	smallestText = 13
	slack        = 1 // for rounding
)

type inspection struct {
	smallest float32
	lines    []line
	faults   []string
}

type line struct {
	words  string
	ink    layout.Rect
	scroll *container.Scroll
}

// bounds is where an object's ancestors let it show.
type bounds struct {
	room   layout.Rect
	scroll *container.Scroll // the nearest
}

func (in *inspection) fault(words, format string, args ...any) {
	in.faults = append(in.faults, fmt.Sprintf("%q ", words)+fmt.Sprintf(format, args...))
}

func (in *inspection) visit(o fyne.CanvasObject, origin layout.Point, b bounds) {
	if !o.Visible() {
		return
	}
	origin = origin.Add(layout.Point(o.Position()))
	place := layout.RectAt(origin, layout.Size{W: o.Size().Width, H: o.Size().Height})
	if named, ok := o.(fyne.Accessible); ok && named.AccessibilityRole() != fyne.AccessibleRoleContainer {
		in.named(o, named.AccessibilityLabel(), place, b)
	}
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *canvas.Text:
		in.line(o, place, b)
	case *fyne.Container:
		children = o.Objects
	case *container.Scroll:
		children, b = []fyne.CanvasObject{o.Content}, in.scroll(o, place, b)
	case *kit.Backdrop: // words on it do not lie on those under it
		in.lines = slices.DeleteFunc(in.lines, func(l line) bool { return l.ink.Overlap(place) > 0 })
	case *kit.Entry:
		if o.Text == "" { // what is typed may scroll
			children = test.WidgetRenderer(o).Objects()
		}
	case *kit.Text:
		if words := o.AccessibilityLabel(); place.W < o.Narrowest()-2*slack && !strings.ContainsAny(words, `/\`) { // a path has to break somewhere
			in.fault(words, "has a word broken")
		}
		children, b.room = test.WidgetRenderer(o).Objects(), common(b.room, place)
	case fyne.Widget:
		if _, own := o.(fyne.Accessible); own {
			b.room = common(b.room, place)
		}
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		in.visit(child, origin, b)
	}
}

func (in *inspection) named(o fyne.CanvasObject, label string, place layout.Rect, b bounds) {
	if strings.ContainsAny(label, "¿{<") {
		in.fault(label, "is not a whole message")
	}
	if _, isButton := o.(interface{ Disabled() bool }); !isButton {
		return
	}
	switch {
	case label == "":
		in.fault(label, "is a button without a name")
	case min(place.W, place.H) < layout.TouchSize-slack/2.0:
		in.fault(label, "is only %.0f×%.0f", place.W, place.H)
	case !within(place, b.room):
		in.fault(label, "is partly out of reach")
	}
}

// scroll returns the room that scrolling can bring into view.
func (in *inspection) scroll(s *container.Scroll, place layout.Rect, b bounds) bounds {
	content := s.Content.Size().Height
	if !within(place, b.room) || s.Direction == container.ScrollVerticalOnly && place.H < min(2*layout.TouchSize, content-slack) {
		in.fault("", "the part that scrolls has no room: %v", place)
	}
	place.Y, place.H = place.Y-s.Offset.Y, max(place.H, content)
	return bounds{place, s}
}

func (in *inspection) line(t *canvas.Text, place layout.Rect, b bounds) {
	words := strings.TrimSpace(t.Text)
	if words == "" {
		return
	}
	size := fyne.MeasureText(strings.TrimRight(t.Text, " "), t.TextSize, t.TextStyle)
	switch spare := place.W - size.Width; t.Alignment {
	case fyne.TextAlignCenter:
		place.X += spare / 2
	case fyne.TextAlignTrailing:
		place.X += spare
	default:
	}
	// A line is a third taller than its letters.
	ink := layout.Rect{X: place.X, Y: place.Y + max(0, place.H-size.Height)/2 + size.Height/6, W: size.Width, H: size.Height * 2 / 3}
	if t.TextSize < in.smallest {
		in.fault(words, "is shrunk to %.1f", t.TextSize)
	}
	if !within(ink, b.room) {
		in.fault(words, "is cut off")
	}
	for _, other := range in.lines {
		if other.scroll == b.scroll && other.ink.Overlap(ink) > 0 {
			in.fault(words, "lies on %q", other.words)
		}
	}
	in.lines = append(in.lines, line{words, ink, b.scroll})
}

func within(r, room layout.Rect) bool {
	room = room.Grown(slack)
	return r.X >= room.X && r.Y >= room.Y && r.Right() <= room.Right() && r.Bottom() <= room.Bottom()
}

func common(a, b layout.Rect) layout.Rect {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return layout.Rect{X: x, Y: y, W: min(a.Right(), b.Right()) - x, H: min(a.Bottom(), b.Bottom()) - y}
}
