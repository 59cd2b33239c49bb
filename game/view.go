package game

import (
	"errors"
	"iter"
)

// View is what the player has seen of a position. Face-down cards in the
// columns and stock cards that were never drawn are NoCard; cards that were
// drawn and turned over again are remembered. Views can be copied and compared.
type View struct {
	_ struct{} // so that no conversion makes a view of a position
	table
}

// View returns the position without its unseen cards.
func (p Position) View() View {
	v := View{table: p.table}
	for place := range v.unseenPlaces() {
		*place = NoCard
	}
	return v
}

// unseenPlaces yields the face-down places column by column, each from the
// deepest, and then the undrawn stock in drawing order.
func (t *table) unseenPlaces() iter.Seq[*Card] {
	return func(yield func(*Card) bool) {
		for i := range t.columns {
			for j := range t.columns[i].faceDown {
				if !yield(&t.columns[i].cards[j]) {
					return
				}
			}
		}
		for i := t.seenLen; i < t.talonLen; i++ {
			if !yield(&t.talon[i]) {
				return
			}
		}
	}
}

// Unseen returns the cards that the player has not seen, sorted by suit and rank.
func (v View) Unseen() []Card { return v.seen().complement() }

func (t *table) seen() cardSet {
	var seen cardSet
	for p := Stock; p < OwnFoundation; p++ {
		for i := range t.length(p) {
			seen.add(t.at(p, i))
		}
	}
	return seen
}

// Imagine returns the position that has this view, with the unseen cards in
// the given order: the columns' first, each from its deepest card, and then
// the undrawn stock's. The order must hold exactly the cards of [View.Unseen].
func (v View) Imagine(order []Card) (Position, error) {
	p, used := Position{v.table}, v.seen()
	for place := range p.unseenPlaces() {
		if len(order) == 0 || !order[0].exists() || used.has(order[0]) {
			return Position{}, errNotTheUnseen
		}
		*place, order = order[0], order[1:]
		used.add(*place)
	}
	if len(order) > 0 {
		return Position{}, errNotTheUnseen
	}
	return p, nil
}

var errNotTheUnseen = errors.New("the cards are not exactly the unseen ones")
