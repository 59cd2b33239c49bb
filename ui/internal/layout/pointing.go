package layout

import "harpan/game"

// Areas is a set of the table's parts.
type Areas uint8

// The parts of the table that have names of their own.
const (
	StockArea Areas = 1 << iota
	WasteArea
	ColumnsArea
	FoundationsArea
)

// EveryArea lists the areas one by one.
var EveryArea = [...]Areas{StockArea, WasteArea, ColumnsArea, FoundationsArea}

// Holds reports whether a pile lies in one of the areas.
func (as Areas) Holds(p game.Pile) bool {
	switch {
	case p.IsColumn():
		return as&ColumnsArea != 0
	case p.IsFoundation():
		return as&FoundationsArea != 0
	case p == game.Waste:
		return as&WasteArea != 0
	default:
		return as&StockArea != 0
	}
}

// Around returns the rectangle around the areas' piles.
func (a *Arrangement) Around(as Areas) (around Rect) {
	for p := range Piles {
		switch {
		case !as.Holds(p):
		case around == Rect{}:
			around = a.Extent(p)
		default:
			around = around.Union(a.Extent(p))
		}
	}
	return around
}

// Pointing is what the words on the table are about. Its zero value points at nothing.
type Pointing struct {
	// Move is advice: a hint, or the better move.
	Move game.Move
	// Played is a move that was made instead.
	Played game.Move
	// Named are other cards that the words name.
	Named []game.Card
	// Areas are lit, and the rest of the table is dimmed.
	Areas Areas
}

// Ends returns where a move's cards are, and the card or the place that they would land on.
func (a *Arrangement) Ends(m game.Move) (from, to Rect) {
	return a.Bounds(Spot{Pile: m.From, Count: int(m.Count)}), a.Bounds(Spot{Pile: a.Destination(m)})
}

// InSight returns how many of a pile's top cards can be read.
func (a *Arrangement) InSight(p game.Pile) int {
	switch {
	case p.IsColumn() && a.Revealed:
		return a.Position.Len(p)
	case p == game.Waste && a.fan > 0:
		return fanned
	case p == game.Stock:
		return 0
	default:
		return a.Movable(p)
	}
}
