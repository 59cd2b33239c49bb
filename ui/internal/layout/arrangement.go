package layout

import (
	"harpan/game"
	"harpan/ui/internal/art"
)

// Spot is the top Count cards of a pile, or with Count 0 the pile itself.
type Spot struct {
	Pile  game.Pile
	Count int
}

// Holds reports whether the spot includes a card of a pile with that many cards.
func (s Spot) Holds(p game.Pile, index, length int) bool {
	return s.Pile == p && index >= length-s.Count
}

// fanned is how many of the waste's cards show in Draw 3.
const fanned = 3

// Arrangement says where every card of a position lies.
type Arrangement struct {
	Table
	Position game.Position

	steps [game.Columns]steps
}

// steps is how much shows of a column's covered cards, face down and face up.
type steps struct{ down, up float32 }

// Arrange lays a position out. Each column is as loose as its lane allows.
func (t Table) Arrange(p game.Position) *Arrangement {
	a := &Arrangement{Table: t, Position: p}
	for i := range a.steps {
		down := float32(p.FaceDown(game.Column(i)))
		up := max(0, float32(p.Len(game.Column(i)))-down-1)
		if t.Revealed {
			step := t.closeUp(i, 0, down+up).up
			a.steps[i] = steps{step, step}
		} else {
			a.steps[i] = t.closeUp(i, down, up)
		}
		if up == 0 && !t.Revealed { // no rank is covered, so none need be small
			a.steps[i].up = t.loose.up
		}
	}
	return a
}

// closeUp keeps a column off a note at its foot, as far as its ranks stay readable.
func (t Table) closeUp(column int, down, up float32) steps {
	lane := t.lanes[column]
	height := lane.H
	if lane.Overlap(t.foot) > 0 {
		readable := t.Card.H + t.Card.W*(down*tightDown+up*t.least.Tightest())
		height = min(lane.H, max(t.foot.Y-roomMargin-lane.Y, readable))
	}
	return t.squeeze(height, down, up)
}

// squeeze fits that many covered cards, and one on top, in a height. It gives up air first, then the
// backs, which tell nothing, and only then the size of the ranks.
func (t Table) squeeze(height, down, up float32) steps {
	w, room := t.Card.W, height-t.Card.H
	length := func(s steps) float32 { return down*s.down + up*s.up }
	looser := t.loose
	if length(looser) <= room {
		return looser
	}
	for _, tighter := range [...]steps{{w * snugDown, w * t.Index.Strip()}, {w * tightDown, w * t.Index.Tightest()}, {w * tightDown, 0}} {
		if length(tighter) <= room {
			ease := (room - length(tighter)) / (length(looser) - length(tighter))
			return steps{between(tighter.down, looser.down, ease), between(tighter.up, looser.up, ease)}
		}
		looser = tighter
	}
	return looser
}

// IndexIn returns the index of a pile's cards: the table's, unless the column is too long to show it whole.
func (a *Arrangement) IndexIn(p game.Pile) art.Index {
	if !p.IsColumn() {
		return a.Index
	}
	return a.Index.Within(a.steps[p.Index()].up / a.Card.W)
}

func between(from, to, share float32) float32 { return from + (to-from)*share }

// CardAt returns the place of a pile's card, counted from the bottom.
func (a *Arrangement) CardAt(p game.Pile, index int) Rect {
	var offset Point
	switch {
	case p == game.Stock:
		// A few steps give the stock a thickness that wears down.
		const cardsToAStep, step = 6, 0.016
		offset.Y = -float32(index/cardsToAStep) * a.Card.W * step
	case p == game.Waste && a.wasteFirst: // the card to play is always next to the stock
		offset.X = -float32(max(0, min(fanned-1, a.Position.Len(p)-1-index))) * a.fan
	case p == game.Waste:
		offset.X = float32(max(0, index-max(0, a.Position.Len(p)-fanned))) * a.fan
	case p.IsColumn():
		steps, down := a.steps[p.Index()], min(index, a.Position.FaceDown(p))
		offset.Y = float32(down)*steps.down + float32(index-down)*steps.up
	}
	return a.Slot(p).Moved(offset)
}

// Bounds returns the rectangle around a spot's cards. For a spot without
// cards it is the pile's top card, or its slot if it is empty.
func (a *Arrangement) Bounds(s Spot) Rect {
	top := max(0, a.Position.Len(s.Pile)-1)
	return a.CardAt(s.Pile, max(0, top+1-max(1, s.Count))).Union(a.CardAt(s.Pile, top))
}

// Extent returns the rectangle around a whole pile.
func (a *Arrangement) Extent(p game.Pile) Rect { return a.CardAt(p, 0).Union(a.Bounds(Spot{Pile: p})) }

// Movable returns how many of a pile's cards the player can take hold of.
func (a *Arrangement) Movable(p game.Pile) int {
	if p.IsColumn() {
		return a.Position.Len(p) - a.Position.FaceDown(p)
	}
	return min(1, a.Position.Len(p))
}

// Destination returns the pile that a move's cards land on.
func (a *Arrangement) Destination(m game.Move) game.Pile {
	if m.To == game.OwnFoundation {
		return game.Foundation(a.Position.Moved(m).Suit())
	}
	return m.To
}
