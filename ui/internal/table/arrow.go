package table

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2/canvas"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// arrow points from a shown move's cards to their destination.
type arrow struct {
	*canvas.Raster
	fill    color.Color
	outline [7]layout.Point
	box     layout.Rect
}

func newArrow(fill color.Color) *arrow {
	a := &arrow{fill: fill}
	a.Raster = canvas.NewRaster(a.draw)
	a.ScaleMode = canvas.ImageScaleFastest
	return a
}

// point aims the arrow, whose shaft tapers to its tail.
func (a *arrow) point(aim layout.Arrow) {
	tail, tip, head := aim.Tail, aim.Tip, aim.Head
	way := tip.Sub(tail)
	back := way.Scaled(-head / max(way.Length(), 1))
	neck, side := tip.Add(back), layout.Point{X: -back.Y, Y: back.X}
	outline := [...]layout.Point{
		tip, neck.Add(side.Scaled(0.55)), neck.Add(side.Scaled(0.2)), tail.Add(side.Scaled(0.08)),
		tail.Sub(side.Scaled(0.08)), neck.Sub(side.Scaled(0.2)), neck.Sub(side.Scaled(0.55)),
	}
	if outline != a.outline {
		a.outline, a.box = outline, layout.RectAt(tail, layout.Size{}).Union(layout.RectAt(tip, layout.Size{})).Grown(head)
		kit.Place(a.Raster, a.box)
		a.Refresh()
	}
}

func (a *arrow) draw(w, h int) image.Image {
	const edge = 2.4 // units, of which the outer half shows
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	scale := float32(w) / a.box.W
	trace := func(path rasterx.Adder) {
		for i, p := range a.outline {
			p = p.Sub(a.box.Origin()).Scaled(scale)
			if at := rasterx.ToFixedP(float64(p.X), float64(p.Y)); i == 0 {
				path.Start(at)
			} else {
				path.Line(at)
			}
		}
		path.Stop(true)
	}
	stroker := rasterx.NewStroker(w, h, rasterx.NewScannerGV(w, h, picture, picture.Rect))
	stroker.SetStroke(fixed.Int26_6(edge*scale*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	trace(stroker)
	stroker.SetColor(look.Ink)
	stroker.Draw()
	stroker.Clear()
	trace(&stroker.Filler)
	stroker.SetColor(a.fill)
	stroker.Draw()
	return picture
}
