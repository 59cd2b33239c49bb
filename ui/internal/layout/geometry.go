// Package layout turns a window's size and a position into rectangles, and
// points back into cards. It knows nothing of Fyne; lengths are Fyne's units.
package layout

import "math"

// Point is a place, or the way from one place to another.
type Point struct{ X, Y float32 }

// Size is a width and a height.
type Size struct{ W, H float32 }

// Rect is a rectangle by its top left corner.
type Rect struct{ X, Y, W, H float32 }

// Add returns the point moved by another.
func (p Point) Add(by Point) Point { return Point{p.X + by.X, p.Y + by.Y} }

// Sub returns the way from another point to this one.
func (p Point) Sub(from Point) Point { return Point{p.X - from.X, p.Y - from.Y} }

// Length returns the distance from the origin.
func (p Point) Length() float32 { return float32(math.Hypot(float64(p.X), float64(p.Y))) }

// Scaled returns the point multiplied by a factor.
func (p Point) Scaled(by float32) Point { return Point{p.X * by, p.Y * by} }

// Towards returns the point a share of the way to another.
func (p Point) Towards(to Point, share float32) Point { return p.Add(to.Sub(p).Scaled(share)) }

// RectAt returns the rectangle with that top left corner.
func RectAt(p Point, s Size) Rect { return Rect{p.X, p.Y, s.W, s.H} }

// Origin returns the top left corner.
func (r Rect) Origin() Point { return Point{r.X, r.Y} }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Right returns the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Moved returns the rectangle at another place.
func (r Rect) Moved(by Point) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Grown returns the rectangle with a margin added on every side.
func (r Rect) Grown(by float32) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(o Rect) Rect {
	x, y := min(r.X, o.X), min(r.Y, o.Y)
	return Rect{x, y, max(r.Right(), o.Right()) - x, max(r.Bottom(), o.Bottom()) - y}
}

// Overlap returns the area that two rectangles share.
func (r Rect) Overlap(o Rect) float32 {
	w := min(r.Right(), o.Right()) - max(r.X, o.X)
	h := min(r.Bottom(), o.Bottom()) - max(r.Y, o.Y)
	return max(w, 0) * max(h, 0)
}

// Distance returns how far outside the rectangle a point is.
func (r Rect) Distance(p Point) float32 {
	return Point{max(r.X-p.X, p.X-r.Right(), 0), max(r.Y-p.Y, p.Y-r.Bottom(), 0)}.Length()
}

// or returns the rectangle, or another in place of the zero one.
func (r Rect) or(other Rect) Rect {
	if r == (Rect{}) {
		return other
	}
	return r
}

func (r Rect) narrowed(by float32) Rect { return Rect{r.X + by, r.Y, r.W - 2*by, r.H} }

func (r Rect) cutTop(h float32) (strip, rest Rect) {
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

func (r Rect) cutBottom(h float32) (strip, rest Rect) {
	rest, strip = r.cutTop(r.H - h)
	return strip, rest
}

func (r Rect) cutSide(w float32, left bool) (strip, rest Rect) {
	if left {
		return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
	}
	return Rect{r.Right() - w, r.Y, w, r.H}, Rect{r.X, r.Y, r.W - w, r.H}
}
