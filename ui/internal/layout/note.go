package layout

import (
	"math"
	"slices"

	"harpan/game"
)

// noteMargin is the felt that shows between a note and what it keeps clear of.
const noteMargin = 6

// Fit lays a note out within a width, and returns its size.
type Fit func(widest float32) Size

// NoteBy finds room for words about what is pointed at: close to it, but never over
// it or over what is taken if that can be helped. It may lie over other cards.
// The last call of fit is for the place that it returns.
func (a *Arrangement) NoteBy(p Pointing, fit Fit, taken ...Rect) Rect {
	places := a.Places(p)
	if len(places) == 0 {
		if standing := a.StandingNote(fit); !standing.Covers(taken) {
			return standing
		}
		foot := a.Columns()
		places = []Rect{{X: foot.Centre().X, Y: foot.Bottom()}}
	}
	const narrowCost = 120 // for each step narrower, against units of distance
	var best Rect
	var bestWidth, least float32
	for i, share := range [...]float32{1, 0.7, 0.5} {
		width := a.noteWidth() * share
		r, cost := a.roomFor(fit(width), places, taken)
		if cost += narrowCost * float32(i); i == 0 || cost < least {
			best, bestWidth, least = r, width, cost
		}
		if least < narrowCost*float32(i+1) {
			break
		}
	}
	fit(bestWidth)
	return best
}

// StandingNote returns the one place for a note that stays: the foot of the columns, whatever they hold.
func (t Table) StandingNote(fit Fit) Rect {
	columns := t.Columns()
	size := fit(min(t.noteWidth(), columns.W))
	return RectAt(Point{columns.Centre().X - size.W/2, columns.Bottom() - size.H}, size)
}

func (t Table) noteWidth() float32 { return min(440*t.text, t.Area.W-2*noteMargin) }

// roomFor tries a note against every edge of the places and the piles, and returns the cheapest try.
func (a *Arrangement) roomFor(size Size, places, taken []Rect) (best Rect, least float32) {
	const (
		hidingCost = 1e3  // for each square unit, against one unit of distance
		cardCost   = 0.02 // likewise
		centreCost = 0.1
	)
	area, clear := a.Area.Grown(-noteMargin), slices.Concat(places, taken)
	var faces []Rect // all that can be read on the table
	for p := range Piles {
		faces = append(faces, a.Bounds(Spot{Pile: p, Count: min(a.inSight(p), a.Position.Len(p))}))
	}
	faces = append(faces, a.Slot(game.Stock)) // it counts twice: the next tap is likely to go there
	xs, ys := []float32{places[0].Centre().X - size.W/2, area.X, area.Right()}, []float32{places[0].Centre().Y - size.H/2, area.Y, area.Bottom()}
	for _, r := range slices.Concat(clear, faces) {
		r = r.Grown(noteMargin)
		xs, ys = append(xs, r.X-size.W, r.Right()), append(ys, r.Y-size.H, r.Bottom())
	}
	least = math.MaxFloat32
	for _, y := range ys {
		for _, x := range xs {
			r := RectAt(Point{max(area.X, min(x, area.Right()-size.W)), max(area.Y, min(y, area.Bottom()-size.H))}, size)
			cost := r.gap(places[0]) + centreCost*r.Centre().Sub(places[0].Centre()).Length()
			if len(places) > 1 {
				cost += r.gap(places[1]) / 3
			}
			for _, c := range clear {
				cost += hidingCost * r.Overlap(c.Grown(noteMargin/2))
			}
			for _, f := range faces {
				cost += cardCost * r.Overlap(f)
			}
			if cost < least {
				best, least = r, cost
			}
		}
	}
	return best, least
}

// Covers reports whether the rectangle lies over any of the others.
func (r Rect) Covers(others []Rect) bool {
	return slices.ContainsFunc(others, func(o Rect) bool { return r.Overlap(o) > 0 })
}
