package reviewpanel

import (
	"cmp"
	"image"
	"image/color"
	"reflect"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/review"
)

// graph draws a curve over the moves with its marks, and is the slider that goes through them.
type graph struct {
	widget.BaseWidget
	kit.Pointer
	review.Graph

	label string
	curve *canvas.Raster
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

// markSize is the width of a mark, which holds its number.
func markSize() float32 { return kit.LineHeight(theme.SizeNameCaptionText) + 3 }

func (g *graph) named() bool { return g.Size().Height >= graphHeight()-1 }

// plot leaves room for the names above, and for a mark at any point of the curve.
func (g *graph) plot() layout.Rect {
	size, margin := g.Size(), markSize()/2+1
	top := margin
	if g.named() {
		top = kit.LineHeight(theme.SizeNameCaptionText) + margin*0.8
	}
	return layout.Rect{X: margin, Y: top, W: size.Width - 2*margin, H: size.Height - top - margin}
}

func (g *graph) x(moveCount int) float32 {
	return g.plot().X + g.plot().W*float32(min(moveCount, g.Length))/float32(max(1, g.Length))
}

func (g *graph) y(height float32) float32 { return g.plot().Bottom() - g.plot().H*height }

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
	name, levelName := kit.Line(false), kit.Line(false)
	level, foot, cursor, knob := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Circle{StrokeWidth: 2}
	var r *kit.Renderer
	var parts []fyne.CanvasObject
	r = kit.NewRenderer(g, nil, func(size fyne.Size) {
		plot, at := g.plot(), g.point(g.At)
		g.curve.Resize(size)
		g.curve.Refresh()
		level.FillColor, foot.FillColor = theme.Color(theme.ColorNameSeparator), theme.Color(look.Muted)
		kit.Place(level, layout.Rect{X: plot.X, Y: g.y(g.Level), W: plot.W, H: 1})
		kit.Place(foot, layout.Rect{X: plot.X, Y: plot.Bottom(), W: plot.W, H: 1})
		kit.SetLine(name, g.Name, theme.SizeNameCaptionText, look.Muted)
		name.Move(fyne.NewPos(plot.X, 0))
		label := kit.SetLine(levelName, g.LevelName, theme.SizeNameCaptionText, look.Muted)
		levelName.Move(fyne.NewPos(plot.Right()-label.Width-kit.Close, g.y(g.Level)-label.Height))

		cursor.FillColor = theme.Color(theme.ColorNameForeground)
		kit.Place(cursor, layout.Rect{X: at.X - 0.75, Y: plot.Y, W: 1.5, H: plot.H})
		if !g.Marked {
			at.Y = g.point(max(g.At, len(g.Heights)-1)).Y
		}
		knob.FillColor, knob.StrokeColor = cursor.FillColor, theme.Color(theme.ColorNameBackground)
		knob.Resize(fyne.NewSquareSize(kit.Room(13)))
		kit.Centre(knob, at.X, at.Y)
		marks, numbers := g.marks()
		name.Hidden, levelName.Hidden = !g.named(), !g.named()
		hideCovered(slices.Concat([]*canvas.Text{name, levelName}, numbers))
		parts = append([]fyne.CanvasObject{level, g.curve, foot, name, levelName, cursor, knob}, marks...)
		if r != nil {
			r.Parts = parts
		}
	})
	r.Parts = parts
	return r
}

// marks returns a numbered disc for each mark, with the one that is looked at on top.
func (g *graph) marks() (parts []fyne.CanvasObject, numbers []*canvas.Text) {
	add := func(i int, rim fyne.ThemeColorName, rimWidth float32) {
		at, words := g.point(g.Marks[i]), "!"
		if len(g.Marks) > 1 {
			words = strconv.Itoa(i + 1)
		}
		disc, number := &canvas.Circle{FillColor: theme.Color(look.Loss), StrokeColor: theme.Color(rim), StrokeWidth: rimWidth}, kit.Line(true)
		disc.Resize(fyne.NewSquareSize(markSize() + 2*(rimWidth-1)))
		kit.SetLine(number, words, theme.SizeNameCaptionText, theme.ColorNameBackground)
		kit.Centre(disc, at.X, at.Y)
		kit.Centre(number, at.X, at.Y)
		parts, numbers = append(parts, disc, number), append(numbers, number)
	}
	for i := range g.Marks {
		add(i, theme.ColorNameBackground, 1)
	}
	if chosen := slices.Index(g.Marks, g.At); chosen >= 0 && g.Marked {
		add(chosen, theme.ColorNameForeground, 2.5)
	}
	return parts, numbers
}

// hideCovered hides the words that later ones lie on.
func hideCovered(all []*canvas.Text) {
	box := func(t *canvas.Text) layout.Rect {
		return layout.Rect{X: t.Position().X, Y: t.Position().Y, W: t.Size().Width, H: t.Size().Height}.Grown(-1)
	}
	for i, words := range all {
		covers := func(later *canvas.Text) bool { return box(later).Overlap(box(words)) > 0 }
		words.Hidden = words.Hidden || slices.ContainsFunc(all[i+1:], covers)
	}
}

func (g *graph) draw(w, h int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	pen := pen{graph: g, scale: float32(w) / g.Size().Width, scanner: rasterx.NewScannerGV(w, h, picture, picture.Rect), size: picture.Rect.Max}
	last := len(g.Heights) - 1
	pen.curve(min(g.Good, last), last, look.Muted)
	pen.curve(0, min(g.Good, last), look.Gain)
	for _, moveCount := range g.Marks {
		pen.curve(moveCount, min(moveCount+1, last), look.Loss)
	}
	return picture
}

// pen draws parts of a graph's curve in a picture.
type pen struct {
	*graph
	scale   float32
	scanner rasterx.Scanner
	size    image.Point
}

// curve draws a line over a shaded area.
func (p pen) curve(from, to int, ink fyne.ThemeColorName) {
	if from >= to {
		return
	}
	at := func(point layout.Point) fixed.Point26_6 {
		return rasterx.ToFixedP(float64(point.X*p.scale), float64(point.Y*p.scale))
	}
	trace := func(path rasterx.Adder) {
		path.Start(at(p.point(from)))
		for i, step := from, 1+(to-from)/p.size.X; i < to; {
			i = min(i+step, to)
			path.Line(at(p.point(i)))
		}
	}
	colour, _ := color.NRGBAModel.Convert(theme.Color(ink)).(color.NRGBA)
	area := rasterx.NewFiller(p.size.X, p.size.Y, p.scanner)
	trace(area)
	area.Line(at(layout.Point{X: p.x(to), Y: p.y(0)}))
	area.Line(at(layout.Point{X: p.x(from), Y: p.y(0)}))
	area.Stop(true)
	area.SetColor(color.NRGBA{R: colour.R, G: colour.G, B: colour.B, A: 0x30})
	area.Draw()
	area.Clear()

	line := rasterx.NewStroker(p.size.X, p.size.Y, p.scanner)
	line.SetStroke(fixed.Int26_6(kit.Room(2)*p.scale*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	trace(line)
	line.Stop(false)
	line.SetColor(colour)
	line.Draw()
	line.Clear()
}

// scrubber seeks to wherever the graph is dragged. A press goes to a mark, if one is within a finger's reach.
type scrubber struct {
	graph  *graph
	seek   func(int)
	origin layout.Point
}

func (s *scrubber) Pressed(at layout.Point) {
	g := s.graph
	s.origin = at
	distance := func(mark int) float32 {
		way := g.point(mark).Sub(at)
		return layout.Point{X: way.X, Y: way.Y / 4}.Length() // marks that stand over each other can be told apart
	}
	if len(g.Marks) > 0 {
		nearest := slices.MinFunc(g.Marks, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
		if distance(nearest) <= kit.Touch()/2 {
			s.seek(nearest)
			return
		}
	}
	s.Dragged(layout.Point{})
}

func (s *scrubber) Dragged(by layout.Point) {
	g := s.graph
	share := (s.origin.X + by.X - g.plot().X) / g.plot().W
	s.seek(min(max(int(share*float32(g.Length)+0.5), 0), g.Length))
}

func (*scrubber) Dropped(layout.Point)      {}
func (*scrubber) Tapped(layout.Point, bool) {}
func (*scrubber) Cancelled()                {}
