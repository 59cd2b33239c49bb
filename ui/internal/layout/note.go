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
// it or over what is taken if that can be helped. It lies over other cards only where felt is scarce.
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
	const narrowCost = 60 // for each step narrower, against units of distance
	obstacles := a.obstacles(p, slices.Concat(places, taken))
	var best Rect
	var bestWidth, least float32
	for i, share := range [...]float32{1, 0.7, 0.5} {
		width := a.noteWidth() * share
		r, cost := a.roomFor(fit(width), places, obstacles)
		cost += narrowCost * float32(i)
		if i == 0 || cost < least {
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

// obstacle is something that a note should keep off, at a cost for each square unit against one unit of distance.
type obstacle struct {
	Rect
	cost float32
}

// obstacles lists what is on the table, with what must stay clear weighing more than all else.
func (a *Arrangement) obstacles(p Pointing, kept []Rect) (all []obstacle) {
	const hiding, face, back = 1e3, 0.1, 0.02
	for _, r := range kept {
		all = append(all, obstacle{r.Grown(noteMargin / 2), hiding})
	}
	for pile := range Piles {
		all = append(all, obstacle{a.Extent(pile), back})
		if count := min(a.inSight(pile), a.Position.Len(pile)); count > 0 {
			all = append(all, obstacle{a.Bounds(Spot{Pile: pile, Count: count}), face})
		}
	}
	// The next tap is likely to go to the stock.
	all = append(all, obstacle{a.Slot(game.Stock), 2 * face}, obstacle{a.StockWords, back})
	if p.Move.Count > 0 && p.Move.From != game.Stock {
		const steps = 6
		from, to := a.Ends(p.Move)
		for i := 1; i < steps; i++ {
			all = append(all, obstacle{RectAt(from.Centre().Towards(to.Centre(), float32(i)/steps), Size{}).Grown(a.Card.W / 4), face})
		}
	}
	return all
}

// roomFor tries a note against every edge of the obstacles, and returns the cheapest try.
func (a *Arrangement) roomFor(size Size, places []Rect, obstacles []obstacle) (best Rect, least float32) {
	const centreCost, strayCost = 0.1, 100
	reach := 2 * a.Card.H // further off, it no longer seems to be about the cards
	area, first, second := a.Area.Grown(-noteMargin), places[0], places[min(1, len(places)-1)]
	xs, ys := []float32{first.Centre().X - size.W/2, area.X, area.Right()}, []float32{first.Centre().Y - size.H/2, area.Y, area.Bottom()}
	for _, o := range obstacles {
		r := o.Grown(noteMargin)
		xs, ys = append(xs, r.X-size.W, r.Right()), append(ys, r.Y-size.H, r.Bottom())
	}
	xs, ys, least = within(xs, area.X, area.Right()-size.W), within(ys, area.Y, area.Bottom()-size.H), math.MaxFloat32
	for _, y := range ys {
		for _, x := range xs {
			r := RectAt(Point{x, y}, size)
			gap := min(r.gap(first), r.gap(second))
			cost := gap + strayCost*max(0, gap-reach) + r.gap(first)/3 + centreCost*r.Centre().Sub(first.Centre()).Length()
			for _, o := range obstacles {
				cost += o.cost * r.Overlap(o.Rect)
			}
			if cost < least {
				best, least = r, cost
			}
		}
	}
	return best, least
}

// within brings values into a range, and drops those that are then repeated.
func within(values []float32, least, most float32) []float32 {
	for i, v := range values {
		values[i] = clamp(v, least, most)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// Covers reports whether the rectangle lies over any of the others.
func (r Rect) Covers(others []Rect) bool {
	return slices.ContainsFunc(others, func(o Rect) bool { return r.Overlap(o) > 0 })
}
