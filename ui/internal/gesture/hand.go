package gesture

import (
	"harpan/game"
	"harpan/internal/engine/shortcuts"
	"harpan/ui/internal/layout"
)

// Board is the game as the hand sees it.
type Board interface {
	Arrangement() *layout.Arrangement
	// Try plays a move, or explains why it cannot be played.
	Try(game.Move)
	// Retract takes back the last move as if it had never been played, if it can.
	Retract() bool
	// BestPlace returns the move that one tap on these cards plays, if taps play cards.
	BestPlace(layout.Spot) (game.Move, bool)
	// GripChanged asks for the table to be shown again.
	GripChanged()
}

// Grip is what the player is doing with the cards. Spots without cards mean none.
type Grip struct {
	Selected layout.Spot
	// Held are the cards under a pressed finger or button, Offset from their places.
	Held     layout.Spot
	Offset   layout.Point
	Dragging bool
	// Target is the pile that would take the dragged cards, if Targeting.
	Target    game.Pile
	Targeting bool
	// Cursor is the keyboard's place, if CursorShown.
	Cursor      layout.Spot
	CursorShown bool
}

// Hand plays the cards by drag and drop, tap to select and place, double tap and keys.
type Hand struct {
	board Board
	grip  Grip
	first firstTap
}

// firstTap is what a tap did, kept in case a second one follows.
type firstTap struct {
	spot layout.Spot
	// double is what a double tap on the spot means, in the position before the first tap.
	double game.Move
	// placed says that the tap laid other cards on the spot, which gives way to the double.
	placed bool
	// final says that a second tap has nothing to add.
	final bool
}

// NewHand returns a hand that holds nothing.
func NewHand(board Board) *Hand {
	return &Hand{board: board, grip: Grip{Cursor: layout.Spot{Pile: game.Column(0), Count: 1}}}
}

// Grip returns what the hand is doing.
func (h *Hand) Grip() Grip { return h.grip }

// LetGo drops all cards, since the position or the layout has changed under them.
func (h *Hand) LetGo() {
	cursor := h.grip.Cursor
	cursor.Count = min(1, h.board.Arrangement().Movable(cursor.Pile))
	h.grip = Grip{Cursor: cursor, CursorShown: h.grip.CursorShown}
	h.first = firstTap{}
}

// Pressed takes hold of the cards at a point.
func (h *Hand) Pressed(at layout.Point) {
	h.grip.Held, _ = h.board.Arrangement().Hit(at)
	h.grip.CursorShown = false
	h.board.GripChanged()
}

// Dragged carries the held cards.
func (h *Hand) Dragged(by layout.Point) {
	if h.grip.Held.Count == 0 || h.grip.Held.Pile == game.Stock {
		return
	}
	a := h.board.Arrangement()
	m, meant := a.Drop(h.grip.Held, by)
	h.grip.Selected, h.grip.Offset, h.grip.Dragging = layout.Spot{}, by, true
	h.grip.Target, h.grip.Targeting = a.Destination(m), meant && a.Position.Check(m) == nil
	h.board.GripChanged()
}

// Dropped lets go of the held cards.
func (h *Hand) Dropped(by layout.Point) {
	held := h.grip.Held
	h.release()
	if held.Count > 0 && held.Pile == game.Stock {
		h.board.Try(game.StockClick()) // a swipe off the stock draws, like a tap
	} else if m, meant := h.board.Arrangement().Drop(held, by); held.Count > 0 && meant {
		h.board.Try(m)
	}
	h.board.GripChanged()
}

// Cancelled sends the held cards home.
func (h *Hand) Cancelled() {
	h.release()
	h.board.GripChanged()
}

func (h *Hand) release() {
	h.grip.Held, h.grip.Offset, h.grip.Dragging, h.grip.Targeting = layout.Spot{}, layout.Point{}, false, false
}

// Tapped selects, places, draws or, as the second tap on a card, sends it on.
func (h *Hand) Tapped(at layout.Point, second bool) {
	h.release()
	spot, onPile := h.board.Arrangement().Hit(at)
	switch {
	case !onPile:
		h.grip.Selected, h.first = layout.Spot{}, firstTap{}
	case second && h.first.spot.Count > 0 && spot.Pile == h.first.spot.Pile:
		h.secondTap(h.first)
	default:
		h.tap(spot, h.board.BestPlace)
	}
	h.board.GripChanged()
}

func (h *Hand) tap(spot layout.Spot, bestPlace func(layout.Spot) (game.Move, bool)) {
	selected := h.grip.Selected
	h.grip.Selected = layout.Spot{}
	if spot.Pile == game.Stock {
		h.first = firstTap{}
		h.board.Try(game.StockClick())
		return
	}
	p := h.board.Arrangement().Position
	double, canDouble := sendOn(p, spot)
	first := firstTap{spot: spot, double: double, final: spot.Pile.IsFoundation()}
	place, placing := layout.MoveTo(selected, spot.Pile), selected.Count > 0 && selected.Pile != spot.Pile
	switch {
	case placing && p.Check(place) == nil:
		first.placed, first.final = true, first.final || !canDouble
		h.board.Try(place)
	case spot.Count == 0:
		if placing && spot.Pile != game.Waste {
			h.board.Try(place) // says why not
		}
	case spot != selected:
		if m, found := bestPlace(spot); found {
			first.final = true
			h.board.Try(m)
		} else {
			h.grip.Selected = spot
		}
	case canDouble && double.To == game.OwnFoundation: // not everybody can tap twice in a third of a second
		first.final = true
		h.board.Try(double)
	}
	h.first = first // a move lets go of everything, so this comes after it
}

// sendOn returns the move of a double tap: up, or else to the best column.
// Cards that can go nowhere are tried upwards, so that the refusal says why.
func sendOn(p game.Position, s layout.Spot) (m game.Move, legal bool) {
	up := layout.MoveTo(s, game.OwnFoundation)
	if s.Count == 0 || p.Check(up) == nil {
		return up, s.Count > 0
	}
	if m, found := shortcuts.BestColumn(p, s.Pile, s.Count); found {
		return m, true
	}
	return up, false
}

func (h *Hand) secondTap(first firstTap) {
	h.grip.Selected, h.first = layout.Spot{}, firstTap{}
	if !first.final && (!first.placed || h.board.Retract()) {
		h.board.Try(first.double)
	}
}
