package shortcuts

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// BestPlace returns where one tap sends the top cards of a pile. A card goes up
// if it can, unless that is unsafe and it has a useful move to a column. From
// there, another tap sends it up.
func BestPlace(p game.Position, from game.Pile, count int) (game.Move, bool) {
	up := game.Move{From: from, To: game.OwnFoundation, Count: uint8(count)}
	across, fits := BestColumn(p, from, count)
	if p.Check(up) == nil && (!fits || safe(p, up) || !useful(p, across)) {
		return up, true
	}
	return across, fits
}

// useful reports whether a move to a column takes a card from where it was
// dealt, and keeps it for one that may yet need to lie on it.
func useful(p game.Position, m game.Move) bool {
	b := board.Of(p.View())
	unplaced := b.Unseen | b.Talon
	for _, run := range b.Runs {
		if run != 0 {
			unplaced |= run.Highest().Set()
		}
	}
	card := board.CardOf(p.Moved(m))
	return unplaced.Has(card) && card.Set().Children()&unplaced != 0
}

// BestColumn returns the best move to a column for the top cards of a pile: to
// the card that is furthest from its foundation, and so will be in the way
// last. A king that heads its column, and a foundation's card, stay.
func BestColumn(p game.Position, from game.Pile, count int) (best game.Move, found bool) {
	first := 0
	if from.IsColumn() {
		first = from.Index() + 1
	}
	height := func(m game.Move) int {
		if p.Len(m.To) == 0 {
			return 0
		}
		return p.Len(game.Foundation(p.Top(m.To).Suit()))
	}
	for i := range game.Columns {
		m := game.Move{From: from, To: game.Column((first + i) % game.Columns), Count: uint8(count)}
		if from.IsFoundation() || p.Check(m) != nil || from.IsColumn() && count == p.Len(from) && p.Len(m.To) == 0 {
			continue
		}
		if !found || height(m) < height(best) {
			best, found = m, true
		}
	}
	return best, found
}
