package art

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"
)

// A pen draws on a canvas in units of its own. Moving a pen gives a new one and leaves the old as it was.
type pen struct {
	*canvas
	frame
	area    image.Rectangle // no pixel outside is touched
	stencil *image.Alpha    // if set, covers area and limits the ink further
}

func (p pen) at(x, y float64) pen {
	p.origin = p.pixel(point{x, y})
	return p
}

func (p pen) stretched(x, y float64) pen {
	p.right, p.down = p.right.times(x), p.down.times(y)
	return p
}

func (p pen) scaled(k float64) pen { return p.stretched(k, k) }
func (p pen) mirrored() pen        { return p.stretched(-1, 1) }

// turned rotates the pen clockwise.
func (p pen) turned(degrees float64) pen {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	p.right, p.down = p.right.times(cos).plus(p.down.times(sin)), p.down.times(cos).minus(p.right.times(sin))
	return p
}

// unit is the number of pixels in one of the pen's units.
func (p pen) unit() float64 { return math.Sqrt(p.right.length() * p.down.length()) }

// whole rounds a length to whole pixels, one at least, which keeps level edges sharp.
func (p pen) whole(length float64) float64 { return max(1, math.Round(length*p.unit())) / p.unit() }

// sides yields the pen and its mirror image.
func (p pen) sides() [2]pen { return [2]pen{p, p.mirrored()} }

// around yields the pen turned to n even directions.
func (p pen) around(n int) iter.Seq[pen] {
	return func(yield func(pen) bool) {
		for i := range n {
			if !yield(p.turned(360 * float64(i) / float64(n))) {
				return
			}
		}
	}
}

// collar yields the pen on an arc below its origin, every step degrees as far as
// spread to each side, with its y axis pointing outwards.
func (p pen) collar(step, radius, spread float64) iter.Seq[pen] {
	return func(yield func(pen) bool) {
		n := math.Floor(spread / step)
		for i := -n; i <= n; i++ {
			if !yield(p.turned(i*step).at(0, radius)) {
				return
			}
		}
	}
}

// row yields the pen at even steps to the left and right of its origin, as far as reach.
func (p pen) row(step, reach float64) iter.Seq[pen] {
	return func(yield func(pen) bool) {
		n := math.Floor(reach / step)
		for i := -n; i <= n; i++ {
			if !yield(p.at(i*step, 0)) {
				return
			}
		}
	}
}

// lattice yields the pen at the points of a staggered grid round its origin, from the top down.
func (p pen) lattice(step, reach point) iter.Seq[pen] {
	return func(yield func(pen) bool) {
		rows := int(reach.y / step.y)
		for i := -rows; i <= rows; i++ {
			for q := range p.at(float64(i&1)*step.x/2, float64(i)*step.y).row(step.x, reach.x+step.x/2) {
				if q.near(max(step.x, step.y)) && !yield(q) {
					return
				}
			}
		}
	}
}

// near reports whether anything within reach of the origin could show.
func (p pen) near(reach float64) bool {
	return image.Pt(int(p.origin.x), int(p.origin.y)).In(p.area.Inset(-1 - int(reach*p.unit())))
}

func (p pen) flood(ink color.NRGBA, o *outline) { p.blend(ink, p.coverage(o, p.area), p.stencil) }

func (p pen) traced(figure path) *outline { return p.shape.reset().trace(figure, p.frame) }

// twinned traces a figure and its mirror image as one shape, so that no seam shows where they meet.
func (p pen) twinned(half path) *outline {
	o := p.traced(half)
	points, contours := len(o.points), len(o.ends)
	o.trace(half, p.mirrored().frame)
	for _, end := range o.ends[contours:] {
		slices.Reverse(o.points[points:end])
		points = end
	}
	return o
}

func (p pen) box(half point, radius float64) *outline {
	return p.shape.reset().roundedBox(p.frame, half, radius)
}

func (p pen) circle(radius float64) *outline {
	o := p.shape.reset()
	o.arc(p.frame, point{}, radius, 0, 1)
	o.points[len(o.points)-1] = o.points[0]
	o.endContour()
	return o
}

func (p pen) follow(ink color.NRGBA, width float64, spine *outline) {
	p.flood(ink, p.edge.reset().widen(spine, width*p.unit()))
}

func (p pen) fill(ink color.NRGBA, figure path) { p.flood(ink, p.traced(figure)) }

// twin fills a figure and its mirror image.
func (p pen) twin(ink color.NRGBA, half path) { p.flood(ink, p.twinned(half)) }

func (p pen) line(ink color.NRGBA, width float64, spine path) { p.follow(ink, width, p.traced(spine)) }

// lines draws a line and its mirror image.
func (p pen) lines(ink color.NRGBA, width float64, spine path) {
	p.follow(ink, width, p.twinned(spine))
}

func (p pen) dot(ink color.NRGBA, x, y, radius float64) { p.flood(ink, p.at(x, y).circle(radius)) }

// dots draws a dot and its mirror image.
func (p pen) dots(ink color.NRGBA, x, y, radius float64) {
	p.dot(ink, x, y, radius)
	p.dot(ink, -x, y, radius)
}

func (p pen) ring(ink color.NRGBA, width, radius float64) { p.follow(ink, width, p.circle(radius)) }

// inside gives a pen that leaves ink only within shape.
func (p pen) inside(shape *outline) pen {
	cover := p.coverage(shape, p.area)
	stencil := &image.Alpha{Pix: slices.Clone(cover.Pix), Stride: cover.Stride, Rect: cover.Rect}
	if p.stencil != nil {
		for y := range stencil.Rect.Dy() {
			outer := p.stencil.Pix[p.stencil.PixOffset(stencil.Rect.Min.X, stencil.Rect.Min.Y+y):]
			row := stencil.Pix[y*stencil.Stride:][:stencil.Stride]
			for x := range row {
				row[x] = mix(0, row[x], outer[x])
			}
		}
	}
	p.area, p.stencil = stencil.Rect, stencil
	return p
}

// ground fills a shape and gives a pen for patterning it.
func (p pen) ground(ink color.NRGBA, shape *outline) pen {
	within := p.inside(shape)
	p.blend(ink, within.stencil, nil)
	return within
}

// twoHeaded draws the upper half of the pen's area and repeats it upside down.
func (p pen) twoHeaded(upper func(pen)) {
	all := p.area
	p.area.Max.Y -= all.Dy() / 2
	upper(p)
	p.turnOver(all)
}
