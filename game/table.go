package game

const (
	// longestColumn is six face-down cards under a run from king to ace.
	longestColumn = Columns - 1 + int(King)
	stockSize     = 24
)

type column struct {
	cards    [longestColumn]Card
	length   uint8
	faceDown uint8
}

// table is what Position and View share. Unused places hold NoCard, so that
// equal tables compare equal.
type table struct {
	rules   Rules
	columns [Columns]column
	// talon is the waste from its bottom card up, then the stock in drawing
	// order. Drawing and turning over only move the border between them.
	talon     [stockSize]Card
	talonLen  uint8
	wasteLen  uint8
	seenLen   uint8 // the talon's cards that were ever drawn are its first ones
	turnOvers uint8 // counted only under a pass limit
	heights   [suitCount]Rank
	score     Score
}

// Rules returns the rules that the game was dealt with.
func (t table) Rules() Rules { return t.rules }

// Score returns the score so far, without any time bonus.
func (t table) Score() Score { return t.score }

// OnFoundations returns how many cards are on the foundations.
func (t table) OnFoundations() int {
	return int(t.heights[0] + t.heights[1] + t.heights[2] + t.heights[3])
}

// Won reports whether all cards are on the foundations.
func (t table) Won() bool { return t.OnFoundations() == DeckSize }

// TurnOversLeft returns how many more times the waste may be turned over.
// With unlimited passes, limited is false.
func (t table) TurnOversLeft() (left int, limited bool) {
	if t.rules.Passes == UnlimitedPasses {
		return 0, false
	}
	return int(t.rules.Passes) - 1 - int(t.turnOvers), true
}

// Len returns the number of cards in a pile.
func (t table) Len(p Pile) int { return t.length(p) }

// FaceDown returns how many of a pile's cards, from the bottom, lie face down.
func (t table) FaceDown(p Pile) int {
	switch {
	case p == Stock:
		return t.length(p)
	case p.IsColumn():
		return int(t.columns[p.Index()].faceDown)
	default:
		return 0
	}
}

// Card returns a pile's card by its index from the bottom, or NoCard if there
// is none. The stock's top card is the next one to be drawn.
func (t table) Card(p Pile, index int) Card { return t.at(p, index) }

// Top returns a pile's top card, or NoCard if it is empty.
func (t table) Top(p Pile) Card { return t.top(p) }

// Cards returns a pile's cards from the bottom up.
func (t table) Cards(p Pile) []Card {
	cards := make([]Card, t.length(p))
	for i := range cards {
		cards[i] = t.at(p, i)
	}
	return cards
}

func (t *table) length(p Pile) int {
	switch {
	case p == Stock:
		return int(t.talonLen - t.wasteLen)
	case p == Waste:
		return int(t.wasteLen)
	case p.IsColumn():
		return int(t.columns[p.Index()].length)
	case p.IsFoundation():
		return int(t.heights[p.Suit()])
	default:
		return 0
	}
}

func (t *table) top(p Pile) Card { return t.at(p, t.length(p)-1) }

func (t *table) at(p Pile, index int) Card {
	switch {
	case index < 0 || index >= t.length(p):
		return NoCard
	case p == Stock:
		return t.talon[int(t.talonLen)-1-index]
	case p == Waste:
		return t.talon[index]
	case p.IsColumn():
		return t.columns[p.Index()].cards[index]
	default:
		return NewCard(Rank(index)+Ace, p.Suit())
	}
}
