package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/vector"
)

// A canvas is a picture being drawn, with scratch space that outlives it.
type canvas struct {
	pic         *image.RGBA
	raster      vector.Rasterizer
	cover       image.Alpha
	shape, edge outline
}

var canvases = sync.Pool{New: func() any { return new(canvas) }}

// paint draws on the given area of pic with a pen that starts at the middle of
// the area's top edge and finds the area 100 units wide.
func paint(pic *image.RGBA, area image.Rectangle, drawing func(pen)) {
	if area.Empty() {
		return
	}
	c := canvases.Get().(*canvas)
	c.pic = pic
	unit := float64(area.Dx()) / 100
	top := point{float64(area.Min.X+area.Max.X) / 2, float64(area.Min.Y)}
	drawing(pen{canvas: c, area: area, frame: frame{top, point{unit, 0}, point{0, unit}}})
	c.pic = nil
	canvases.Put(c)
}

// coverage rasterises the part of o inside area. The result lasts until the next call.
func (c *canvas) coverage(o *outline, area image.Rectangle) *image.Alpha {
	if len(o.points) == 0 {
		return new(image.Alpha)
	}
	low, high := o.points[0], o.points[0]
	for _, p := range o.points {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	box := image.Rect(int(math.Floor(low.x)), int(math.Floor(low.y)), int(high.x)+1, int(high.y)+1).Intersect(area)
	size := box.Size()
	c.cover = image.Alpha{
		Pix:    slices.Grow(c.cover.Pix[:0], size.X*size.Y)[:size.X*size.Y],
		Stride: size.X,
		Rect:   image.Rectangle{Max: size},
	}
	if box.Empty() {
		return &c.cover
	}
	c.raster.Reset(size.X, size.Y)
	c.raster.DrawOp = draw.Src
	corner := point{float64(box.Min.X), float64(box.Min.Y)}
	for contour := range o.contours {
		from := contour[len(contour)-1].minus(corner)
		c.raster.MoveTo(float32(from.x), float32(from.y))
		for _, p := range contour {
			c.line(from, p.minus(corner))
			from = p.minus(corner)
		}
	}
	// The rasteriser is fastest on a mask with its own bounds, so the mask is moved afterwards.
	c.raster.Draw(&c.cover, c.cover.Rect, image.Opaque, image.Point{})
	c.cover.Rect = box
	return &c.cover
}

// line feeds the rasteriser short pieces, since its fixed-point slope drifts along a tall one.
func (c *canvas) line(from, to point) {
	const tallest = 24
	pieces := 1 + int(math.Abs(to.y-from.y)/tallest)
	for i := 1; i < pieces; i++ {
		p := from.towards(to, float64(i)/float64(pieces))
		c.raster.LineTo(float32(p.x), float32(p.y))
	}
	c.raster.LineTo(float32(to.x), float32(to.y))
}

// blend lays ink over the picture wherever both cover and the optional stencil let it through.
func (c *canvas) blend(ink color.NRGBA, cover, stencil *image.Alpha) {
	box := cover.Rect
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := c.pic.Pix[c.pic.PixOffset(box.Min.X, y):]
		var allowed []uint8
		if stencil != nil {
			allowed = stencil.Pix[stencil.PixOffset(box.Min.X, y):]
		}
		for x, share := range cover.Pix[cover.PixOffset(box.Min.X, y):][:box.Dx()] {
			if share == 0 {
				continue
			}
			if allowed != nil {
				share = mix(0, share, allowed[x])
			}
			over(row[4*x:4*x+4], ink, share)
		}
	}
}

// over lays a share of ink, out of 255, on one premultiplied pixel.
func over(pixel []uint8, ink color.NRGBA, share uint8) {
	_ = pixel[3]
	if share&ink.A == 255 {
		pixel[0], pixel[1], pixel[2], pixel[3] = ink.R, ink.G, ink.B, 255
		return
	}
	a := mix(0, ink.A, share)
	pixel[0], pixel[1] = mix(pixel[0], ink.R, a), mix(pixel[1], ink.G, a)
	pixel[2], pixel[3] = mix(pixel[2], ink.B, a), mix(pixel[3], 255, a)
}

func mix(from, to, share uint8) uint8 {
	return uint8((uint32(from)*uint32(255-share) + uint32(to)*uint32(share) + 127) / 255)
}

// turnOver makes the lower half of area the upper half, upside down.
func (c *canvas) turnOver(area image.Rectangle) {
	width := 4 * area.Dx()
	for y := range area.Dy() / 2 {
		from := c.pic.Pix[c.pic.PixOffset(area.Min.X, area.Min.Y+y):][:width]
		to := c.pic.Pix[c.pic.PixOffset(area.Min.X, area.Max.Y-1-y):][:width]
		for x := 0; x < width; x += 4 {
			*(*[4]uint8)(to[width-4-x:]) = [4]uint8(from[x:])
		}
	}
}
