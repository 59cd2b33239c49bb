package pages

import (
	"image"
	"image/color"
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
	"harpan/ui/internal/text"
)

// series is a value game by game. Its range always holds 0.
type series struct {
	points      []point
	bottom, top float64
	label       func(float64) string
}

type point struct {
	at    time.Time
	games int
	value float64
}

func (s *series) add(at time.Time, games int, value float64) {
	s.points = append(s.points, point{at, games, value})
	s.bottom, s.top = min(s.bottom, value), max(s.top, value)
}

// depth returns how far down the chart a value lies, from 0 to 1.
func (s *series) depth(value float64) float64 {
	if s.top == s.bottom {
		return 0.5
	}
	return (s.top - value) / (s.top - s.bottom)
}

// chart draws a series as a line over a shaded area, with its range and dates.
type chart struct {
	widget.BaseWidget
	series
	name, from, to string
}

func newChart(say *text.Catalog, name text.ID, s series) *chart {
	first, last := s.points[0], s.points[len(s.points)-1]
	c := &chart{series: s, from: say.Date(first.at.Local()), to: say.Date(last.at.Local())}
	c.name = say.Fill("stats.chart", text.With{"Name": say.Get(name), "First": s.label(first.value), "Last": s.label(last.value)})
	c.ExtendBaseWidget(c)
	return c
}

// AccessibilityLabel implements fyne.Accessible.
func (c *chart) AccessibilityLabel() string { return c.name }

// AccessibilityRole implements fyne.Accessible.
func (*chart) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

const (
	plotHeight = 96
	plotInset  = 0.03 // of the height, so that the line is not cut at its extremes
)

// CreateRenderer implements fyne.Widget.
func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	const labelSize, above, below = 11.5, 12, 22
	plot, zeroLine := canvas.NewRaster(c.draw), &canvas.Rectangle{}
	plot.ScaleMode = canvas.ImageScaleFastest
	top, zero, bottom, from, to := kit.Line(false), kit.Line(false), kit.Line(false), kit.Line(false), kit.Line(false)
	least := func() fyne.Size { return fyne.NewSize(0, above+plotHeight+below) }
	return kit.NewRenderer(c, least, func(size fyne.Size) {
		y := func(value float64) float32 {
			return above + plotHeight*float32(plotInset+(1-2*plotInset)*c.depth(value))
		}
		marks, axis := map[*canvas.Text]float64{top: c.top, zero: 0, bottom: c.bottom}, float32(0)
		for label, value := range marks {
			axis = max(axis, kit.FitLine(label, c.label(value), labelSize, 0, look.Muted).Width)
		}
		for label, value := range marks {
			kit.Centre(label, axis-label.Size().Width/2, y(value))
		}
		zero.Hidden = min(y(0)-y(c.top), y(c.bottom)-y(0)) < labelSize
		box := layout.Rect{X: axis + 6, Y: above, W: size.Width - axis - 6, H: plotHeight}
		kit.Place(plot, box)
		zeroLine.FillColor = theme.Color(look.Muted)
		kit.Place(zeroLine, layout.Rect{X: box.X, Y: y(0), W: box.W, H: 1})
		kit.FitLine(from, c.from, labelSize, box.W/2-4, look.Muted)
		kit.FitLine(to, c.to, labelSize, box.W/2-4, look.Muted)
		from.Move(fyne.NewPos(box.X, box.Bottom()+4))
		to.Move(fyne.NewPos(box.Right()-to.Size().Width, box.Bottom()+4))
		to.Hidden = c.from == c.to
	}, zeroLine, plot, top, zero, bottom, from, to)
}

func (c *chart) draw(w, h int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	first, last := c.points[0].games, c.points[len(c.points)-1].games
	at := func(games int, value float64) fixed.Point26_6 {
		x := float64(w) * float64(games-first) / float64(max(1, last-first))
		return rasterx.ToFixedP(x, float64(h)*(plotInset+(1-2*plotInset)*c.depth(value)))
	}
	ink, _ := color.NRGBAModel.Convert(theme.Color(theme.ColorNamePrimary)).(color.NRGBA)
	scanner := rasterx.NewScannerGV(w, h, picture, picture.Rect)

	area := rasterx.NewFiller(w, h, scanner)
	area.Start(at(first, 0))
	for _, p := range c.points {
		area.Line(at(p.games, p.value))
	}
	area.Line(at(last, 0))
	area.Stop(true)
	area.SetColor(color.NRGBA{R: ink.R, G: ink.G, B: ink.B, A: 0x30})
	area.Draw()
	area.Clear()

	line := rasterx.NewStroker(w, h, scanner)
	line.SetStroke(fixed.I(2*h)/plotHeight, 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	line.Start(at(first, c.points[0].value))
	for _, p := range c.points[1:] {
		line.Line(at(p.games, p.value))
	}
	line.Stop(false)
	line.SetColor(ink)
	line.Draw()
	return picture
}
