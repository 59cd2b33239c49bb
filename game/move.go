package game

import "strconv"

// Move is a click on the stock, or cards taken from one pile to another.
type Move struct {
	// From is the stock, the waste, a column or a suit's foundation.
	From Pile
	// To is a column or OwnFoundation; for a click on the stock it is the waste.
	To Pile
	// Count is the number of cards; it is 1 for a click on the stock.
	Count uint8
}

// StockClick is the move that draws, or turns the waste over.
func StockClick() Move { return Move{From: Stock, To: Waste, Count: 1} }

// String returns the move in the notation, such as "d", "wf" or "37x4".
func (m Move) String() string {
	if m.From == Stock {
		return "d"
	}
	text := m.From.String() + m.To.String()
	if m.Count > 1 {
		text += "x" + strconv.Itoa(int(m.Count))
	}
	return text
}

// FormatMoves writes moves in the notation, with a space between them.
func FormatMoves(moves []Move) string { return join(moves) }
