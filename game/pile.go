package game

import "strconv"

// Pile is a place on the table.
type Pile uint8

// Stock and Waste are the two piles that are not columns or foundations.
const (
	Stock Pile = iota
	Waste
	firstColumn
	firstFoundation = firstColumn + Columns
	// OwnFoundation is the destination of every move up: the card's own foundation.
	OwnFoundation = firstFoundation + Pile(suitCount)
)

// Columns is the number of columns.
const Columns = 7

// Column returns a column by its index, from 0 to 6.
func Column(index int) Pile { return firstColumn + Pile(index) }

// Foundation returns the foundation of a suit.
func Foundation(s Suit) Pile { return firstFoundation + Pile(s) }

// IsColumn reports whether the pile is one of the seven columns.
func (p Pile) IsColumn() bool { return p >= firstColumn && p < firstFoundation }

// IsFoundation reports whether the pile is the foundation of one suit.
func (p Pile) IsFoundation() bool { return p >= firstFoundation && p < OwnFoundation }

// Index returns a column's index, from 0 to 6.
func (p Pile) Index() int { return int(p - firstColumn) }

// Suit returns a foundation's suit.
func (p Pile) Suit() Suit { return Suit(p - firstFoundation) }

// String returns the pile's sign in the notation.
func (p Pile) String() string {
	switch {
	case p == Stock:
		return "d"
	case p == Waste:
		return "w"
	case p.IsColumn():
		return strconv.Itoa(p.Index() + 1)
	case p.IsFoundation():
		return p.Suit().String()
	default:
		return "f"
	}
}
