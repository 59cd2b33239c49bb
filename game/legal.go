package game

// Check returns nil if the move is legal, and otherwise a [Refusal].
func (t table) Check(m Move) error {
	if r := t.refuse(m); r != 0 {
		return r
	}
	return nil
}

// Moved returns the card that heads a move between piles: the lowest one taken.
func (t table) Moved(m Move) Card { return t.moved(m) }

func (t *table) moved(m Move) Card { return t.at(m.From, t.length(m.From)-int(m.Count)) }

// LegalMoves returns every legal move, with any click on the stock last.
func (t table) LegalMoves() []Move {
	var moves []Move
	try := func(m Move) {
		if t.refuse(m) == 0 {
			moves = append(moves, m)
		}
	}
	for from := Waste; from < OwnFoundation; from++ {
		try(Move{From: from, To: OwnFoundation, Count: 1})
		for count := range t.movable(from) {
			for to := firstColumn; to < firstFoundation; to++ {
				try(Move{From: from, To: to, Count: uint8(count) + 1})
			}
		}
	}
	try(StockClick())
	return moves
}

// movable returns the most cards that one move could take from a pile.
func (t *table) movable(p Pile) int {
	if p.IsColumn() {
		c := &t.columns[p.Index()]
		return int(c.length - c.faceDown)
	}
	return min(1, t.length(p))
}

// refuse returns 0 for a legal move.
func (t *table) refuse(m Move) Refusal {
	if m == StockClick() {
		return t.refuseStock()
	}
	if r := t.refuseTaking(m); r != 0 {
		return r
	}
	if m.To == OwnFoundation {
		return t.refuseFoundation(t.moved(m))
	}
	if r := t.refuseColumn(t.moved(m), m.To); r != 0 {
		return r
	}
	if t.rules.WholeRuns && int(m.Count) != t.movable(m.From) {
		return NeedsWholeRun
	}
	return 0
}

func (t *table) refuseStock() Refusal {
	if t.talonLen == 0 {
		return NothingToDraw
	}
	if t.wasteLen == t.talonLen && t.rules.Passes != UnlimitedPasses && t.turnOvers+1 >= uint8(t.rules.Passes) {
		return NoPassesLeft
	}
	return 0
}

func (t *table) refuseTaking(m Move) Refusal {
	switch {
	case m.From == Stock || m.From >= OwnFoundation || m.Count == 0,
		m.To != OwnFoundation && !m.To.IsColumn():
		return NoSuchMove
	case m.From == m.To, m.From.IsFoundation() && m.To == OwnFoundation:
		return SamePile
	case t.length(m.From) == 0:
		return EmptyPile
	case m.Count > 1 && (!m.From.IsColumn() || !m.To.IsColumn()):
		return OneCardAtATime
	case int(m.Count) > t.movable(m.From):
		return TooFewCards
	default:
		return 0
	}
}

func (t *table) refuseFoundation(c Card) Refusal {
	switch height := t.heights[c.Suit()]; {
	case c.Rank() == height+1:
		return 0
	case height == 0:
		return NeedsAce
	default:
		return NeedsOneHigher
	}
}

func (t *table) refuseColumn(c Card, to Pile) Refusal {
	switch under := t.top(to); {
	case under == NoCard && c.Rank() == King:
		return 0
	case under == NoCard:
		return NeedsKing
	case c.Rank()+1 != under.Rank():
		return NeedsOneLower
	case c.Suit().Red() == under.Suit().Red():
		return NeedsOtherColour
	default:
		return 0
	}
}
