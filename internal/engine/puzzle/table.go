package puzzle

import "harpan/game"

// table is a position of which only the seen cards may be looked at. The others lie in an arbitrary order.
type table struct {
	game.Position
	// undrawn is how many cards at the bottom of the stock have never been seen.
	undrawn int
}

func tableOf(v game.View) table {
	p, _ := v.Imagine(v.Unseen()) // these are the unseen cards
	t := table{Position: p}
	for t.undrawn < v.Len(game.Stock) && v.Card(game.Stock, t.undrawn) == game.NoCard {
		t.undrawn++
	}
	return t
}

// play makes a legal move.
func (t *table) play(m game.Move) {
	t.Position, _ = t.Apply(m)
	t.undrawn = min(t.undrawn, t.Len(game.Stock))
}

func (t *table) faceUp(column game.Pile) int { return t.Len(column) - t.FaceDown(column) }

func (t *table) turnsUp(m game.Move) bool {
	return m.From.IsColumn() && t.FaceDown(m.From) > 0 && int(m.Count) == t.faceUp(m.From)
}

// showsUnseen reports whether a legal move shows a card for the first time.
func (t *table) showsUnseen(m game.Move) bool {
	if m.From == game.Stock {
		return t.undrawn > 0 && t.Len(game.Stock)-int(t.Rules().Draw) < t.undrawn
	}
	return t.turnsUp(m)
}

func (t *table) turnsOver(m game.Move) bool { return m.From == game.Stock && t.Len(game.Stock) == 0 }

func (t *table) splitsRun(m game.Move) bool {
	return m.From.IsColumn() && m.To.IsColumn() && int(m.Count) < t.faceUp(m.From)
}

func (t *table) fitsFoundation(c game.Card) bool {
	return int(c.Rank()) == t.Len(game.Foundation(c.Suit()))+1
}

func (t *table) canClick() bool { return t.Check(game.StockClick()) == nil }

func (t *table) allFaceUp() bool {
	for i := range game.Columns {
		if t.FaceDown(game.Column(i)) > 0 {
			return false
		}
	}
	return true
}

// kind is a rank and a colour: all that matters to where a card may lie in the columns.
type kind uint8

func kindOf(c game.Card) kind {
	if c.Suit().Red() {
		return kind(c.Rank())*2 + 1
	}
	return kind(c.Rank()) * 2
}

// child is the kind that may be laid on this one.
func (k kind) child() kind { return (k - 2) ^ 1 }

// places has, for each kind, a bit for each column that would take it.
type places [2 * (game.King + 1)]uint8

// places offers a king only the first empty column, since one is as good as another.
func (t *table) places() (open places) {
	const blackKing = kind(game.King) * 2
	for i := game.Columns - 1; i >= 0; i-- {
		if top := t.Top(game.Column(i)); top == game.NoCard {
			open[blackKing], open[blackKing+1] = 1<<i, 1<<i
		} else {
			open[kindOf(top).child()] |= 1 << i
		}
	}
	return open
}

// The move lists below say what game.Position.LegalMoves does, several times faster,
// less the moves of a king from one empty column to another.

func (open *places) appendMoves(moves []game.Move, c game.Card, from game.Pile, count int) []game.Move {
	for i, columns := 0, open[kindOf(c)]; columns != 0; i, columns = i+1, columns>>1 {
		if columns&1 != 0 {
			moves = append(moves, game.Move{From: from, To: game.Column(i), Count: uint8(count)})
		}
	}
	return moves
}

func (t *table) appendWasteMoves(moves []game.Move, open *places) []game.Move {
	top := t.Top(game.Waste)
	if top == game.NoCard {
		return moves
	}
	if t.fitsFoundation(top) {
		moves = append(moves, game.Move{From: game.Waste, To: game.OwnFoundation, Count: 1})
	}
	return open.appendMoves(moves, top, game.Waste, 1)
}

func (t *table) appendColumnMoves(moves []game.Move, open *places) []game.Move {
	wholeRuns := t.Rules().WholeRuns
	for i := range game.Columns {
		from := game.Column(i)
		length, faceUp := t.Len(from), t.faceUp(from)
		if length > 0 && t.fitsFoundation(t.Top(from)) {
			moves = append(moves, game.Move{From: from, To: game.OwnFoundation, Count: 1})
		}
		for count := 1; count <= faceUp; count++ {
			head := t.Card(from, length-count)
			if settledKing := count == length && head.Rank() == game.King; !settledKing && (!wholeRuns || count == faceUp) {
				moves = open.appendMoves(moves, head, from, count)
			}
		}
	}
	return moves
}

func (t *table) appendTakeBacks(moves []game.Move, open *places) []game.Move {
	for suit := game.Clubs; suit <= game.Spades; suit++ {
		if top := t.Top(game.Foundation(suit)); top != game.NoCard {
			moves = open.appendMoves(moves, top, game.Foundation(suit), 1)
		}
	}
	return moves
}

// appendCardMoves adds every move but the click on the stock.
func (t *table) appendCardMoves(moves []game.Move) []game.Move {
	open := t.places()
	return t.appendTakeBacks(t.appendWasteMoves(t.appendColumnMoves(moves, &open), &open), &open)
}
