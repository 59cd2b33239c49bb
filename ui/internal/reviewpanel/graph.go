package reviewpanel

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/review"
)

// graph draws a curve over the moves, with its marks in a lane above it. It is also the slider that goes through the moves.
type graph struct {
	widget.BaseWidget
	kit.Pointer
	review.Graph

	label string
	curve *canvas.Raster
	plot  layout.Rect
}

func newGraph(seek func(moveCount int)) *graph {
	g := &graph{}
	g.curve = canvas.NewRaster(g.draw)
	g.curve.ScaleMode = canvas.ImageScaleFastest
	g.Gesture.Handler, g.Gesture.Now = &scrubber{graph: g, seek: seek}, time.Now
	g.ExtendBaseWidget(g)
	return g
}

func (g *graph) show(to review.Graph) {
	if !reflect.DeepEqual(to, g.Graph) {
		g.Graph = to
		g.Refresh()
	}
}

func captionLine() float32 { return kit.LineHeight(theme.SizeNameCaptionText) }

// slimGraph is the least height of a graph with numbers on its marks, and namedGraph that of one with room for its name.
func slimGraph() float32  { return markSize() + 1.6*captionLine() + kit.Close }
func namedGraph() float32 { return markSize() + 4.2*captionLine() }

func (g *graph) named() bool { return g.Size().Height >= namedGraph()-1 }

// lane is the height of the marks.
func (g *graph) lane() float32 {
	if g.Size().Height < slimGraph()-1 {
		return markSize() * 0.4
	}
	return markSize()
}

// fitPlot leaves room for the name and the marks above, and for the scale at the left.
func (g *graph) fitPlot(size fyne.Size) {
	var left float32
	for _, level := range g.Scale {
		left = max(left, fyne.MeasureText(level.Name, theme.CaptionTextSize(), fyne.TextStyle{}).Width+kit.Close)
	}
	top := g.lane() + kit.Close
	if g.named() {
		top += captionLine()
	}
	g.plot = layout.Rect{X: left, Y: top, W: size.Width - left - kit.Close, H: size.Height - top - captionLine()/2}
}

func (g *graph) x(moveCount int) float32 {
	return g.plot.X + g.plot.W*float32(min(moveCount, g.Length))/float32(max(1, g.Length))
}

func (g *graph) y(height float32) float32 { return g.plot.Bottom() - g.plot.H*height }

// point returns where the curve is after that many moves, or the foot if it has not come so far.
func (g *graph) point(moveCount int) layout.Point {
	if moveCount >= len(g.Heights) {
		return layout.Point{X: g.x(moveCount), Y: g.y(0)}
	}
	return layout.Point{X: g.x(moveCount), Y: g.y(g.Heights[moveCount])}
}

// AccessibilityLabel implements fyne.Accessible.
func (g *graph) AccessibilityLabel() string { return g.label }

// AccessibilityRole implements fyne.Accessible.
func (*graph) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewRebuilder(g, nil, func(size fyne.Size) []fyne.CanvasObject {
		g.fitPlot(size)
		g.curve.Resize(size)
		g.curve.Refresh()
		return slices.Concat(g.scale(), []fyne.CanvasObject{g.curve}, g.cursor(), g.marks())
	})
}

func rule(r layout.Rect, ink fyne.ThemeColorName) fyne.CanvasObject {
	line := &canvas.Rectangle{FillColor: theme.Color(ink)}
	kit.Place(line, r)
	return line
}

// scale returns the graph's name, its foot, and those of its levels that have room for their names.
func (g *graph) scale() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{rule(layout.Rect{X: g.plot.X, Y: g.plot.Bottom(), W: g.plot.W, H: 1}, look.Muted)}
	if g.named() {
		name := kit.Line(false)
		kit.SetLine(name, g.Name, theme.SizeNameCaptionText, look.Muted)
		parts = append(parts, name)
	}
	every := 1
	for every < len(g.Scale) && g.y(g.Scale[0].Height)-g.y(g.Scale[every].Height) < captionLine()*0.75 {
		every++
	}
	for i, level := range g.Scale {
		if (len(g.Scale)-1-i)%every != 0 {
			continue
		}
		name, y := kit.Line(false), g.y(level.Height)
		width := kit.SetLine(name, level.Name, theme.SizeNameCaptionText, look.Muted).Width
		kit.Centre(name, g.plot.X-kit.Close/2-width/2, y)
		parts = append(parts, name, rule(layout.Rect{X: g.plot.X, Y: y, W: g.plot.W, H: 1}, theme.ColorNameSeparator))
	}
	return parts
}

func (g *graph) cursor() []fyne.CanvasObject {
	at := g.point(g.At)
	knob := &canvas.Circle{FillColor: theme.Color(theme.ColorNameForeground), StrokeColor: theme.Color(theme.ColorNameBackground), StrokeWidth: 2}
	knob.Resize(fyne.NewSquareSize(kit.Room(12)))
	kit.Centre(knob, at.X, at.Y)
	return []fyne.CanvasObject{rule(layout.Rect{X: at.X - 0.75, Y: g.plot.Y, W: 1.5, H: g.plot.H}, theme.ColorNameForeground), knob}
}

// markPlaces returns the middles of the marks, and their width. Where they are too many for the lane, they are smaller.
func (g *graph) markPlaces() (places []layout.Point, width float32) {
	width = min(g.lane(), g.Size().Width/float32(max(1, len(g.Marks))))
	var wanted []float32
	for _, moveCount := range g.Marks {
		wanted = append(wanted, g.x(moveCount))
	}
	for _, x := range spreadOut(wanted, width, g.Size().Width) {
		places = append(places, layout.Point{X: x, Y: g.plot.Y - kit.Close - g.lane()/2})
	}
	return places, width
}

// marks returns a numbered disc for each mark, with a line down to its place on the curve.
func (g *graph) marks() (parts []fyne.CanvasObject) {
	places, width := g.markPlaces()
	for i, at := range places {
		number := strconv.Itoa(i + 1)
		switch {
		case width < markSize():
			number = ""
		case len(places) == 1:
			number = "!"
		}
		line := &canvas.Line{StrokeColor: theme.Color(look.Loss), StrokeWidth: 1, Position1: fyne.Position(at), Position2: fyne.Position(g.point(g.Marks[i]))}
		parts = slices.Concat([]fyne.CanvasObject{line}, parts, mark(number, at, width, g.Marks[i] == g.At))
	}
	return parts
}

// scrubber seeks to wherever the graph is dragged. A press goes to a mark, if one is within a finger's reach.
type scrubber struct {
	graph  *graph
	seek   func(int)
	origin layout.Point
}

func (s *scrubber) Pressed(at layout.Point) {
	s.origin = at
	places, _ := s.graph.markPlaces()
	distance := func(mark layout.Point) float32 {
		way := mark.Sub(at)
		return layout.Point{X: way.X, Y: way.Y / 4}.Length() // the line under a mark belongs to it
	}
	if len(places) > 0 {
		nearest := slices.MinFunc(places, func(a, b layout.Point) int { return cmp.Compare(distance(a), distance(b)) })
		if distance(nearest) <= kit.Touch()/2 {
			s.seek(s.graph.Marks[slices.Index(places, nearest)])
			return
		}
	}
	s.Dragged(layout.Point{})
}

func (s *scrubber) Dragged(by layout.Point) {
	g := s.graph
	share := (s.origin.X + by.X - g.plot.X) / g.plot.W
	s.seek(min(max(int(share*float32(g.Length)+0.5), 0), g.Length))
}

func (*scrubber) Dropped(layout.Point)      {}
func (*scrubber) Tapped(layout.Point, bool) {}
func (*scrubber) Cancelled()                {}
