package board

import (
	"math/bits"

	"harpan/game"
)

// Card is a card's bit in a [Set]: four times its rank from 0, plus a suit
// code whose low bit is the colour.
type Card uint8

// CardOf returns the model's form of a card, which must exist.
func CardOf(c game.Card) Card {
	suit := Card(c.Suit())
	return Card(c.Rank()-game.Ace)<<2 | (suit ^ suit>>1)
}

// Game returns the card as the game knows it.
func (c Card) Game() game.Card {
	code := game.Suit(c & 3)
	return game.NewCard(game.Rank(c>>2)+game.Ace, code^code>>1)
}

// Rank counts from 0 for an ace to 12 for a king.
func (c Card) Rank() int { return int(c >> 2) }

// Twin returns the other card of the same rank and colour.
func (c Card) Twin() Card { return c ^ 2 }

// Set returns the set of this card alone.
func (c Card) Set() Set { return 1 << (c & 63) }

// Below returns the lower cards of the same suit.
func (c Card) Below() Set { return firstSuit << (c & 3) & (c.Set() - 1) }

// Above returns the higher cards of the same suit.
func (c Card) Above() Set { return firstSuit << (c & 63) << 4 & Deck }

// Set is a set of cards. A column's run is one too, as its ranks give its order.
type Set uint64

// Deck and Kings are the sets that their names say.
const (
	Deck  Set = 1<<game.DeckSize - 1
	Kings     = aces << (game.DeckSize - 4)

	aces      Set = 0xF
	firstSuit     = Deck / aces
	black         = firstSuit * 0b0101
	firstTwin     = firstSuit * 0b0011
)

// Has reports whether the card is in the set.
func (s Set) Has(c Card) bool { return s&c.Set() != 0 }

// Len returns the number of cards.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Lowest returns a card of the lowest rank: the top of a run.
func (s Set) Lowest() Card { return Card(bits.TrailingZeros64(uint64(s))) }

// Highest returns a card of the highest rank: the head of a run.
func (s Set) Highest() Card { return Card(bits.Len64(uint64(s)) - 1) }

// Children returns the cards that may lie on one of these in a column.
func (s Set) Children() Set { return s.otherColour() >> 4 }

// Parents returns the cards that one of these may lie on in a column.
func (s Set) Parents() Set { return s.otherColour() << 4 & Deck }

func (s Set) withTwins() Set { return s | s&firstTwin<<2 | s>>2&firstTwin }

func (s Set) otherColour() Set {
	both := s.withTwins()
	return both&black<<1 | both>>1&black
}

// Due returns the cards that go next on foundations that hold s.
func (s Set) Due() Set { return (s<<4 | aces) &^ s & Deck }

// uppermost returns the top cards of foundations that hold s.
func (s Set) uppermost() Set { return s &^ (s >> 4) }

// safe returns the cards that no column needs when the foundations hold s:
// whatever could lie on them, and on those, can go up instead.
func (s Set) safe() Set {
	missing := Deck &^ s
	otherTwoLower := missing.otherColour() << 8
	ownThreeLower := missing.withTwins() << 12
	return s.Due() &^ otherTwoLower &^ ownThreeLower
}
