package layout

import "harpan/game"

// nearMiss is how far outside a card a tap may land and still pick it.
const nearMiss = 14

// Hit returns what a tap at a point means: the cards that it plainly aims at,
// or just the pile if it has none there that can be taken.
func (a *Arrangement) Hit(at Point) (Spot, bool) {
	pile, distance := a.nearest(at, a.Extent)
	if distance > nearMiss {
		// Further down, a column's lane means its last card, which a thumb may not reach.
		pile, distance = a.nearest(at, a.area)
		return Spot{Pile: pile, Count: min(1, a.Movable(pile))}, distance <= nearMiss
	}
	spot, length := Spot{Pile: pile}, a.Position.Len(pile)
	for spot.Count < a.Movable(pile) {
		spot.Count++
		if !pile.IsColumn() || at.Y >= a.CardAt(pile, length-spot.Count).Y {
			return spot, true
		}
	}
	if a.Bounds(spot).Y-at.Y > nearMiss {
		spot.Count = 0
	}
	return spot, true
}

func (a *Arrangement) nearest(at Point, bounds func(game.Pile) Rect) (game.Pile, float32) {
	best, least := game.Stock, bounds(game.Stock).Distance(at)
	for p := range Piles {
		if d := bounds(p).Distance(at); d < least {
			best, least = p, d
		}
	}
	return best, least
}

// area is all that belongs to a pile: for a column, its whole lane.
func (a *Arrangement) area(p game.Pile) Rect {
	if p.IsColumn() {
		return a.lanes[p.Index()]
	}
	return a.Extent(p)
}

// MoveTo returns the move that takes a spot's cards to a pile. Any foundation
// stands for the card's own.
func MoveTo(from Spot, to game.Pile) game.Move {
	if to.IsFoundation() {
		to = game.OwnFoundation
	}
	return game.Move{From: from.Pile, To: to, Count: uint8(from.Count)}
}

// Drop returns the move meant by letting go of cards that far from home: to
// the most overlapped legal pile or, if none is legal, to the most overlapped
// one, so that the refusal can be explained. Cards that are put back, or left
// on the felt, mean no move.
func (a *Arrangement) Drop(from Spot, offset Point) (move game.Move, meant bool) {
	held := a.CardAt(from.Pile, a.Position.Len(from.Pile)-from.Count).Moved(offset)
	var mostLegal, mostIllegal float32
	for p := range Piles {
		m, overlap := MoveTo(from, p), held.Overlap(a.area(p))
		if a.Position.Check(m) == nil {
			if overlap > mostLegal {
				move, mostLegal = m, overlap
			}
		} else if onCards := held.Overlap(a.Extent(p)); onCards > mostIllegal && mostLegal == 0 {
			move, mostIllegal = m, onCards
		}
	}
	onAnotherPile := move.To != game.Stock && move.To != game.Waste && a.Destination(move) != from.Pile
	return move, mostLegal > 0 || mostIllegal > 0 && onAnotherPile
}

// Neighbour returns the pile that lies next in a direction, or the same pile at the table's edge.
func (t Table) Neighbour(from game.Pile, direction Point) game.Pile {
	const sidewaysCost = 2.5
	best, least := from, float32(0)
	for p := range Piles {
		way := t.slots[p].Sub(t.slots[from])
		along := way.X*direction.X + way.Y*direction.Y
		cost := along + sidewaysCost*way.Sub(direction.Scaled(along)).Length()
		if along > t.Card.W/2 && (best == from || cost < least) {
			best, least = p, cost
		}
	}
	return best
}
