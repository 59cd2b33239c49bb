package reviewpanel

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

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
