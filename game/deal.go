package game

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// DealNumber names a shuffle. A number gives the same cards for ever.
type DealNumber uint32

// MaxDealNumber is the highest deal number; the lowest is 1.
const MaxDealNumber DealNumber = 999_999_999

// RandomDealNumber returns any deal number, each as likely as the next.
func RandomDealNumber() DealNumber { return 1 + rand.N(MaxDealNumber) }

// Deal is an order of the 52 cards. The first 28 are the columns, first to
// seventh, each from its deepest card to its top. The last 24 are the stock
// in drawing order.
type Deal struct {
	number DealNumber
	cards  [DeckSize]Card
}

// Deal returns the cards that the number stands for.
func (n DealNumber) Deal() Deal { return Deal{number: n, cards: shuffled(n)} }

// DealOf returns the unnumbered deal of these cards, which must be the whole deck.
func DealOf(cards []Card) (Deal, error) {
	var seen cardSet
	for i, c := range cards {
		if !c.exists() {
			return Deal{}, fmt.Errorf("card %d is no card", i+1)
		}
		if seen.has(c) {
			return Deal{}, fmt.Errorf("card %d %q: this card is in the deal twice", i+1, c)
		}
		seen.add(c)
	}
	if len(cards) != DeckSize {
		return Deal{}, fmt.Errorf("a deal has %d cards, but this one has %d%s", DeckSize, len(cards), missing(seen))
	}
	return Deal{cards: [DeckSize]Card(cards)}, nil
}

// missing names the cards that a nearly whole deck lacks.
func missing(seen cardSet) string {
	const worthNaming = 4
	if lacking := seen.complement(); len(lacking) <= worthNaming {
		return ": it lacks " + join(lacking)
	}
	return ""
}

func (s cardSet) complement() []Card {
	var cards []Card
	for _, c := range sortedDeck() {
		if !s.has(c) {
			cards = append(cards, c)
		}
	}
	return cards
}

// Number returns the deal's number, or 0 if it was given as cards.
func (d Deal) Number() DealNumber { return d.number }

// Cards returns the cards in dealing order.
func (d Deal) Cards() [DeckSize]Card { return d.cards }

// String returns the deal in the notation: its number if it has one, or else its cards.
func (d Deal) String() string {
	if d.number != 0 {
		return strconv.FormatUint(uint64(d.number), 10)
	}
	return FormatCards(d.cards[:])
}

// FormatCards writes cards in the notation, with a space between them.
func FormatCards(cards []Card) string { return join(cards) }

func join[T fmt.Stringer](items []T) string {
	var text strings.Builder
	for i, item := range items {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(item.String())
	}
	return text.String()
}
