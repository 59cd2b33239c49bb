package gesture

import (
	"harpan/game"
	"harpan/ui/internal/layout"
)

// Steer moves the keyboard's cursor: along a column's face-up cards, then on to the next pile.
func (h *Hand) Steer(direction layout.Point) {
	a, cursor := h.board.Arrangement(), &h.grip.Cursor
	count := cursor.Count - int(direction.Y)
	switch {
	case !h.grip.CursorShown:
	case direction.Y != 0 && count >= 1 && count <= a.Movable(cursor.Pile):
		cursor.Count = count
	default:
		if next := a.Neighbour(cursor.Pile, direction); next != cursor.Pile {
			*cursor = layout.Spot{Pile: next, Count: min(1, a.Movable(next))}
		}
	}
	h.grip.CursorShown = true
	h.board.GripChanged()
}

// Choose acts as a tap at the cursor.
func (h *Hand) Choose() {
	if h.grip.CursorShown {
		h.tap(h.grip.Cursor, h.board.BestPlace)
	}
	h.grip.CursorShown = true
	h.board.GripChanged()
}

// ChoosePile acts as a tap on a pile's top card. From a selected column it
// moves as many cards as fit, so that two keys make any move.
func (h *Hand) ChoosePile(p game.Pile) {
	a := h.board.Arrangement()
	if from := h.grip.Selected; from.Count > 0 {
		for from.Count = 1; from.Count <= a.Movable(from.Pile); from.Count++ {
			if a.Position.Check(layout.MoveTo(from, p)) == nil {
				h.grip.Selected = from
			}
		}
		if m := layout.MoveTo(h.grip.Selected, p); p.IsColumn() && p != m.From && a.Position.Check(m) != nil {
			h.grip.Selected = layout.Spot{}
			h.board.Try(m) // says why not
		}
	}
	h.grip.Cursor, h.grip.CursorShown = layout.Spot{Pile: p, Count: min(1, a.Movable(p))}, true
	h.tap(h.grip.Cursor, func(layout.Spot) (game.Move, bool) { return game.Move{}, false })
	h.board.GripChanged()
}

// SendUp plays the selected card, or the one at the cursor, to its foundation.
func (h *Hand) SendUp() {
	spot := h.grip.Selected
	if spot.Count == 0 && h.grip.CursorShown {
		spot = h.grip.Cursor
	}
	h.grip.Selected, h.grip.CursorShown = layout.Spot{}, true
	if spot.Count > 0 && spot.Pile != game.Stock {
		h.board.Try(layout.MoveTo(spot, game.OwnFoundation))
	}
	h.board.GripChanged()
}

// HideCursor takes the keyboard's cursor off the table until the next arrow key.
func (h *Hand) HideCursor() {
	h.grip.CursorShown = false
	h.board.GripChanged()
}

// Deselect puts down the selected cards.
func (h *Hand) Deselect() {
	h.grip.Selected = layout.Spot{}
	h.Cancelled()
}
