package art

import (
	"math"
	"strconv"
	"strings"
)

type point struct{ x, y float64 }

func (a point) plus(b point) point    { return point{a.x + b.x, a.y + b.y} }
func (a point) minus(b point) point   { return point{a.x - b.x, a.y - b.y} }
func (a point) times(k float64) point { return point{a.x * k, a.y * k} }
func (a point) length() float64       { return math.Sqrt(a.x*a.x + a.y*a.y) }

func (a point) towards(b point, t float64) point { return a.plus(b.minus(a).times(t)) }

// A frame maps drawing units to pixels: where the origin lies, and one step along each axis.
type frame struct{ origin, right, down point }

func (f frame) pixel(p point) point {
	return f.origin.plus(f.right.times(p.x)).plus(f.down.times(p.y))
}

// A path is a figure written as words between spaces. A capital letter says how
// to read the "x,y" points after it, until the next letter:
//
//	M  begin a contour here, and go on with straight lines
//	L  straight lines
//	Q  quadratic curves: a control point and an end
//	C  cubic curves: two control points and an end
//	Z  close the contour
//
// Paths are constants, so the deck costs nothing until it is drawn.
// A contour that runs against the one around it makes a hole.
type path string

// An outline is a figure flattened to polygons.
type outline struct {
	points []point
	ends   []int // where in points each contour stops
}

func (o *outline) reset() *outline {
	o.points, o.ends = o.points[:0], o.ends[:0]
	return o
}

func (o *outline) open() []point {
	if len(o.ends) == 0 {
		return o.points
	}
	return o.points[o.ends[len(o.ends)-1]:]
}

func (o *outline) add(p point) {
	if c := o.open(); len(c) == 0 || c[len(c)-1] != p {
		o.points = append(o.points, p)
	}
}

func (o *outline) endContour() {
	if len(o.open()) > 0 {
		o.ends = append(o.ends, len(o.points))
	}
}

func (o *outline) contours(yield func([]point) bool) {
	start := 0
	for _, end := range o.ends {
		if !yield(o.points[start:end]) {
			return
		}
		start = end
	}
}

func (o *outline) trace(figure path, f frame) *outline {
	var (
		verb byte
		held [3]point
		n    int
	)
	for word := range strings.FieldsSeq(string(figure)) {
		if word[0] >= 'A' {
			verb, word = word[0], word[1:]
			switch verb {
			case 'M':
				o.endContour()
			case 'Z':
				o.add(o.open()[0])
				continue
			}
		}
		held[n] = f.pixel(parsePoint(word))
		n++
		switch {
		case verb == 'M' || verb == 'L':
			o.add(held[0])
		case verb == 'Q' && n == 2:
			from := o.points[len(o.points)-1]
			o.curve(from.towards(held[0], 2.0/3), held[1].towards(held[0], 2.0/3), held[1])
		case verb == 'C' && n == 3:
			o.curve(held[0], held[1], held[2])
		default:
			continue
		}
		n = 0
	}
	o.endContour()
	return o
}

func parsePoint(word string) point {
	left, right, _ := strings.Cut(word, ",")
	x, errX := strconv.ParseFloat(left, 64)
	y, errY := strconv.ParseFloat(right, 64)
	if errX != nil || errY != nil {
		panic("art: a path has the malformed point " + word)
	}
	return point{x, y}
}

// curve adds a cubic curve in enough steps to stay within about a twentieth of a pixel of it.
func (o *outline) curve(b, c, d point) {
	a := o.points[len(o.points)-1]
	bend := max(a.plus(c).minus(b.times(2)).length(), b.plus(d).minus(c.times(2)).length())
	steps := 2 + int(math.Sqrt(12*bend))
	for i := 1; i < steps; i++ {
		t := float64(i) / float64(steps)
		bc := b.towards(c, t)
		o.add(a.towards(b, t).towards(bc, t).towards(bc.towards(c.towards(d, t), t), t))
	}
	o.add(d)
}

// arc adds the part of a circle between two angles, in turns clockwise from the right.
func (o *outline) arc(f frame, centre point, radius, from, to float64) {
	steps := 1 + int(math.Abs(to-from)*(8+9*math.Sqrt(radius*f.right.length())))
	for i := range steps + 1 {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*float64(i)/float64(steps)))
		o.add(f.pixel(centre.plus(point{cos, sin}.times(radius))))
	}
}

// roundedBox adds a closed box, centred on the origin, that reaches half each way.
func (o *outline) roundedBox(f frame, half point, radius float64) *outline {
	for i, corner := range [...]point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		centre := point{corner.x * (half.x - radius), corner.y * (half.y - radius)}
		o.arc(f, centre, radius, float64(i)/4, float64(i+1)/4)
	}
	o.add(o.open()[0])
	o.endContour()
	return o
}

// widen adds the shape of a line along each contour of spine, with mitred corners and cut ends.
func (o *outline) widen(spine *outline, width float64) *outline {
	for line := range spine.contours {
		last := len(line) - 1
		if last == 0 {
			continue
		}
		for i := range line {
			o.add(line[i].plus(mitre(line, i).times(width / 2)))
		}
		for i := range line {
			o.add(line[last-i].minus(mitre(line, last-i).times(width / 2)))
		}
		o.endContour()
	}
	return o
}

// mitre is the step sideways from line[i] to the edge of a line two units wide.
func mitre(line []point, i int) point {
	last := len(line) - 1
	before, after := max(i, 1), min(i+1, last)
	if line[0] == line[last] && (i == 0 || i == last) {
		before, after = last, 1
	}
	a, b := normal(line[before-1], line[before]), normal(line[after-1], line[after])
	const sharpest = 0.3 // keeps a hairpin from growing a spike
	return a.plus(b).times(1 / max(1+a.x*b.x+a.y*b.y, sharpest))
}

func normal(from, to point) point {
	d := to.minus(from)
	return point{d.y, -d.x}.times(1 / d.length())
}
