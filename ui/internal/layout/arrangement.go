package layout

import "harpan/game"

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

	steps [game.Columns]struct{ down, up float32 }
}

// Arrange lays a position out. Each column is as loose as its lane allows.
func (t Table) Arrange(p game.Position) *Arrangement {
	a := &Arrangement{Table: t, Position: p}
	w := t.Card.W
	for i := range a.steps {
		down := float32(p.FaceDown(game.Column(i)))
		up := max(0, float32(p.Len(game.Column(i)))-down-1)
		if t.Revealed && down > 0 {
			step := min(t.looseUp, (t.lanes[i].H-t.Card.H)/(down+up))
			a.steps[i].down, a.steps[i].up = step, step
			continue
		}
		tight := down*w*tightDown + up*w*tightUp(t.LargeIndex)
		loose := down*t.looseDown + up*t.looseUp
		ease := float32(1)
		if room := t.lanes[i].H - t.Card.H; loose > room {
			ease = (room - tight) / (loose - tight)
		}
		a.steps[i].down = between(w*tightDown, t.looseDown, ease)
		a.steps[i].up = between(w*tightUp(t.LargeIndex), t.looseUp, ease)
	}
	return a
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
func (a *Arrangement) Extent(p game.Pile) Rect { return a.Slot(p).Union(a.Bounds(Spot{Pile: p})) }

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
