package game

// Suit is one of the four suits.
type Suit uint8

// The suits, in the order of the notation.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Rank is a card's value, from Ace (1) to King (13).
type Rank uint8

// The ranks that have a name instead of a number.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Card is one of the 52 cards, or NoCard.
type Card uint8

// NoCard stands for an empty place, or for a card that has not been seen.
const NoCard Card = 0

// DeckSize is the number of cards in a deal.
const DeckSize = 52

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "CDHS"
	suitCount   = len(suitLetters)
)

// NewCard returns the card of that rank and suit, or NoCard if there is none.
func NewCard(r Rank, s Suit) Card {
	if r < Ace || r > King || s > Spades {
		return NoCard
	}
	return Card(r)<<2 | Card(s)
}

// Rank returns the card's rank; it is 0 for NoCard.
func (c Card) Rank() Rank { return Rank(c >> 2) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// Red reports whether the suit is diamonds or hearts.
func (s Suit) Red() bool { return s == Diamonds || s == Hearts }

// String returns the suit's letter in the notation.
func (s Suit) String() string {
	if s > Spades {
		return "?"
	}
	return suitLetters[s : s+1]
}

// String returns the card in the notation, such as "TH", and "??" for NoCard.
func (c Card) String() string {
	if !c.exists() {
		return "??"
	}
	return rankLetters[c.Rank()-1:c.Rank()] + c.Suit().String()
}

func (c Card) exists() bool { return c.Rank() >= Ace && c.Rank() <= King }

// cardSet has one bit for each card.
type cardSet uint64

func (s cardSet) has(c Card) bool { return s&(1<<c) != 0 }
func (s *cardSet) add(c Card)     { *s |= 1 << c }

// sortedDeck is clubs, diamonds, hearts and spades, each from ace to king.
func sortedDeck() (deck [DeckSize]Card) {
	for i := range deck {
		deck[i] = NewCard(Rank(i%int(King))+Ace, Suit(i/int(King)))
	}
	return deck
}
