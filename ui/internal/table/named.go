package table

import (
	"slices"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
)

// mostNamed is how many cards a sentence can name.
const mostNamed = 4

// placeNamed frames the cards in sight that the words name, unless a move that is drawn shows them already.
func (m *marks) placeNamed(t *Table) {
	a, free := t.arrangement, m.named[:]
	for p := range layout.Piles {
		length := a.Position.Len(p)
		for i := max(0, length-a.InSight(p)); i < length && len(free) > 0; i++ {
			card := t.faceAt(p, i)
			if card != game.NoCard && slices.Contains(t.pointing.Named, card) && !t.pointsAt(card) && !t.grip.Dragging {
				t.outline(free[0], true, uncovered(a, p, i), t.weight()*0.6, t.weight())
				free = free[1:]
			}
		}
	}
	for _, frame := range free {
		kit.SetVisible(frame, false)
	}
}

// pointsAt reports whether a card heads a move that is drawn, or is where the advised one lands.
func (t *Table) pointsAt(card game.Card) bool {
	p, advised := t.arrangement.Position, t.pointing.Move
	return card == p.Moved(advised) || card == p.Moved(t.pointing.Played) || advised.To.IsColumn() && card == p.Top(advised.To)
}
