package layout

import "slices"

// PlaceNote finds room for a message: never over the named rectangles if that
// can be helped, over as few other cards as it can, and then close to a point.
func (a *Arrangement) PlaceNote(size Size, near Point, named []Rect) Rect {
	const (
		steps     = 24
		namedCost = 1e6
		cardCost  = 0.05 // for each square unit, against one unit of distance
		margin    = 4
	)
	area := a.Area.Grown(-margin)
	var piles [Piles]Rect
	for p := range Piles {
		piles[p] = a.Extent(p).Grown(margin)
	}
	cost := func(r Rect) float32 {
		sum := r.Centre().Sub(near).Length()
		for _, n := range named {
			sum += namedCost * r.Overlap(n.Grown(margin))
		}
		for _, pile := range piles {
			sum += cardCost * r.Overlap(pile)
		}
		return sum
	}
	best := RectAt(area.Origin(), size)
	least := cost(best)
	for row := range steps + 1 {
		for column := range steps + 1 {
			r := Rect{area.X + (area.W-size.W)*float32(column)/steps, area.Y + (area.H-size.H)*float32(row)/steps, size.W, size.H}
			if c := cost(r); c < least {
				best, least = r, c
			}
		}
	}
	return best
}

// FootOfColumns returns a place at the foot of the columns, whatever they hold.
func (t Table) FootOfColumns(size Size) Rect {
	columns := t.Columns()
	return RectAt(Point{columns.Centre().X - size.W/2, columns.Bottom() - size.H}, size)
}

// Covers reports whether the rectangle lies over any of the others.
func (r Rect) Covers(others []Rect) bool {
	return slices.ContainsFunc(others, func(o Rect) bool { return r.Overlap(o) > 0 })
}
