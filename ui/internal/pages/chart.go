package pages

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"harpan/internal/player/stats"
	"harpan/internal/zone"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// series is a value game by game, with its colours above and below 0.
type series struct {
	points       []stats.Point
	label        func(float64) string
	above, below fyne.ThemeColorName
	// dots, if any, are the single values that the points smooth, one for each.
	dots []float64
}

// chart draws a series as a line over a shaded area, with its dates and its range, which always holds 0.
type chart struct {
	widget.BaseWidget
	series
	bottom, top    float64
	name, from, to string
}

func newChart(say *text.Catalog, name text.ID, s series) *chart {
	first, last := s.points[0], s.points[len(s.points)-1]
	from, to := zone.Local(first.At), zone.Local(last.At)
	c := &chart{series: s, from: say.Date(from), to: say.Date(to)}
	switch {
	case c.from == c.to:
		c.from = ""
	case from.Year() == to.Year():
		c.from = say.Day(from)
	}
	for _, p := range s.points {
		c.bottom, c.top = min(c.bottom, p.Value), max(c.top, p.Value)
	}
	for _, dot := range s.dots {
		c.bottom, c.top = min(c.bottom, dot), max(c.top, dot)
	}
	c.name = say.Fill("stats.chart", text.With{"Name": say.Get(name), "First": s.label(first.Value), "Last": s.label(last.Value)})
	c.ExtendBaseWidget(c)
	return c
}

// AccessibilityLabel implements fyne.Accessible.
func (c *chart) AccessibilityLabel() string { return c.name }

// AccessibilityRole implements fyne.Accessible.
func (*chart) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

const plotHeight = 144

// depth returns how far down the plot a value lies, from 0 to 1.
func (c *chart) depth(value float64) float64 {
	const inset = 0.03 // so that the line is not cut at its extremes
	if c.top == c.bottom {
		return 0.5
	}
	return inset + (1-2*inset)*(c.top-value)/(c.top-c.bottom)
}

// CreateRenderer implements fyne.Widget.
func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	const small = theme.SizeNameCaptionText
	plot, zeroLine := canvas.NewRaster(c.draw), &canvas.Rectangle{}
	plot.ScaleMode = canvas.ImageScaleFastest
	top, zero, bottom, from, to := kit.Line(false), kit.Line(false), kit.Line(false), kit.Line(false), kit.Line(false)
	least := func() fyne.Size { return fyne.NewSize(0, kit.Room(plotHeight)+2*kit.LineHeight(small)) }
	return kit.NewRenderer(c, least, func(size fyne.Size) {
		line, gap := kit.LineHeight(small), kit.Room(kit.Close)
		box := layout.Rect{Y: line * 2 / 3, H: kit.Room(plotHeight)}
		y := func(value float64) float32 { return box.Y + box.H*float32(c.depth(value)) }
		marks := map[*canvas.Text]float64{top: c.top, zero: 0, bottom: c.bottom}
		for label, value := range marks {
			box.X = max(box.X, kit.SetLine(label, c.label(value), small, look.Muted).Width+gap)
		}
		for label, value := range marks {
			kit.Centre(label, box.X-gap-label.Size().Width/2, y(value))
		}
		zero.Hidden, top.Hidden = min(y(0)-y(c.top), y(c.bottom)-y(0)) < line, c.top == c.bottom
		box.W = size.Width - box.X
		kit.Place(plot, box)
		zeroLine.FillColor = theme.Color(look.Muted)
		kit.Place(zeroLine, layout.Rect{X: box.X, Y: y(0), W: box.W, H: 1})

		dates := kit.SetLine(from, c.from, small, look.Muted).Width + kit.SetLine(to, c.to, small, look.Muted).Width
		from.Move(fyne.NewPos(max(0, min(box.X, size.Width-dates-2*gap)), box.Bottom()+line/3))
		to.Move(fyne.NewPos(size.Width-to.Size().Width, from.Position().Y))
		from.Hidden = dates+2*gap > size.Width
	}, zeroLine, plot, top, zero, bottom, from, to)
}

func (c *chart) draw(w, h int) image.Image {
	picture, zero := image.NewRGBA(image.Rect(0, 0, w, h)), int(float64(h)*c.depth(0))
	first, last := c.points[0].Games, c.points[len(c.points)-1].Games
	at := func(games int, value float64) fixed.Point26_6 {
		return rasterx.ToFixedP(float64(w)*float64(games-first)/float64(max(1, last-first)), float64(h)*c.depth(value))
	}
	scanner := rasterx.NewScannerGV(w, h, picture, picture.Rect)
	above, _ := color.NRGBAModel.Convert(theme.Color(c.above)).(color.NRGBA)
	below, _ := color.NRGBAModel.Convert(theme.Color(c.below)).(color.NRGBA)
	ink := func(alpha uint8) rasterx.ColorFunc {
		return func(_, y int) color.Color {
			shade := above
			if y > zero {
				shade = below
			}
			shade.A = alpha
			return shade
		}
	}

	area := rasterx.NewFiller(w, h, scanner)
	area.Start(at(first, 0))
	for _, p := range c.points {
		area.Line(at(p.Games, p.Value))
	}
	area.Line(at(last, 0))
	area.Stop(true)
	area.SetColor(ink(0x30))
	area.Draw()
	area.Clear()

	radius := 2.5 * float64(h) / plotHeight
	for i, dot := range c.dots {
		centre := at(c.points[i].Games, dot)
		rasterx.AddCircle(min(max(float64(centre.X)/64, radius), float64(w)-radius), float64(centre.Y)/64, radius, area)
	}
	area.SetColor(ink(0x90))
	area.Draw()
	area.Clear()

	line := rasterx.NewStroker(w, h, scanner)
	line.SetStroke(fixed.I(2*h)/plotHeight, 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	line.Start(at(first, c.points[0].Value))
	for _, p := range c.points[1:] {
		line.Line(at(p.Games, p.Value))
	}
	line.Stop(false)
	line.SetColor(ink(0xFF))
	line.Draw()
	return picture
}
