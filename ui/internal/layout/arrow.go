package layout

import (
	"math"

	"harpan/game"
	"harpan/ui/internal/art"
)

// Arrow is a straight arrow, whose head is Head long and about as wide.
type Arrow struct {
	Tail, Tip Point
	Head      float32
}

// RankAt returns the corner of a pile's card that holds its rank.
func (a *Arrangement) RankAt(p game.Pile, index int) Rect {
	const ordinaryWidth, largeWidth = 0.28, 0.55 // of the card, for the widest rank
	card, size, width := a.CardAt(p, index), a.IndexIn(p), float32(largeWidth)
	if size <= art.Ordinary {
		width = ordinaryWidth
	}
	return Rect{card.X, card.Y, card.W * width, card.W * size.Tightest()}
}

// Covers reports whether the arrow lies over any of a rectangle.
func (a Arrow) Covers(r Rect) bool {
	const shaft, barbs, step = 0.2, 0.55, 3 // half their widths, in heads; and units between the points tried
	if RectAt(a.Tail, Size{}).Union(RectAt(a.Tip, Size{})).Grown(a.Head).Overlap(r) == 0 {
		return false
	}
	length := a.Tip.Sub(a.Tail).Length()
	for fromTip := float32(0); fromTip <= length; fromTip += step {
		reach := a.Head * shaft * (1 - fromTip/length/2)
		if fromTip <= a.Head {
			reach = fromTip * barbs
		}
		distance := r.Distance(a.Tip.Towards(a.Tail, fromTip/length))
		if distance <= reach {
			return true
		}
		fromTip += max(0, distance-a.Head*barbs-step) // nothing nearer can touch it
	}
	return false
}

// ArrowFor joins a move's cards to their destination, keeping off the ranks of both and, where it can, off all others.
// An arrow of a size under 1 is smaller and lies lower, so that two between the same cards both show.
func (a *Arrangement) ArrowFor(m game.Move, size float32) (best Arrow) {
	const joinedCost, otherCost, shortCost = 1000, 0.8, 4 // against card widths away from the ideal ends
	from, to := a.Ends(m)
	joined, others := a.ranksAround(m)
	height := a.Card.H * (0.62 + (1-size)/2)
	idealTail := Point{from.Centre().X, from.Bottom() - a.Card.H + height}
	idealTip := Point{to.Centre().X, to.Y + height}
	least := float32(math.MaxFloat32)
	for _, tail := range a.ends(from, idealTail) {
		for _, tip := range a.ends(to, idealTip) {
			arrow := Arrow{tail, tip, max(15, a.Card.W*0.26) * size}
			cost := (tail.Sub(idealTail).Length()/2 + tip.Sub(idealTip).Length()) / a.Card.W
			if tip.Sub(tail).Length() < 2*arrow.Head {
				cost += shortCost
			}
			if cost >= least {
				continue
			}
			cost += joinedCost*arrow.covering(joined) + otherCost*arrow.covering(others)
			if cost < least {
				best, least = arrow, cost
			}
		}
	}
	return best
}

func (a Arrow) covering(places []Rect) (count float32) {
	for _, r := range places {
		if a.Covers(r) {
			count++
		}
	}
	return count
}

// ends returns the points on and beside some cards where an arrow may begin or end. None is under a note.
func (a *Arrangement) ends(cards Rect, ideal Point) (points []Point) {
	inset := a.Card.W * 0.1
	for _, y := range [...]float32{ideal.Y, cards.Bottom() - inset, cards.Y + inset} {
		for _, x := range [...]float32{ideal.X, cards.X - inset/2, cards.X + inset, cards.Right() - 2.5*inset, cards.Right() - inset/2} {
			if at := (Point{x, y}); a.foot.Distance(at) > 0 {
				points = append(points, at)
			}
		}
	}
	return points
}

// ranksAround returns the ranks of a move's cards and of the one that they land on, and all others in sight.
func (a *Arrangement) ranksAround(m game.Move) (joined, others []Rect) {
	from, to := Spot{Pile: m.From, Count: int(m.Count)}, Spot{Pile: a.Destination(m), Count: 1}
	for p := range Piles {
		length := a.Position.Len(p)
		for i := max(0, length-a.InSight(p)); i < length; i++ {
			if from.Holds(p, i, length) || to.Holds(p, i, length) {
				joined = append(joined, a.RankAt(p, i))
			} else {
				others = append(others, a.RankAt(p, i))
			}
		}
	}
	return joined, others
}
