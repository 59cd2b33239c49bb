package importer

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"harpan/game"
)

const (
	tableauSize = game.Columns * (game.Columns + 1) / 2
	stockSize   = game.DeckSize - tableauSize
)

// suitOf knows the symbols, the notation's letters, and the Swedish ones for ruter and klöver.
func suitOf(sign rune) (game.Suit, bool) {
	for suit, signs := range [...]string{game.Clubs: "♣♧CK", game.Diamonds: "♦♢DR", game.Hearts: "♥♡❤H", game.Spades: "♠♤S"} {
		if strings.ContainsRune(signs, sign) {
			return game.Suit(suit), true
		}
	}
	return 0, false
}

// rankOf knows the notation's letters, and the Swedish E, Kn and D. It returns 0 for any other word.
func rankOf(word string) game.Rank {
	switch word {
	case "E":
		return game.Ace
	case "10":
		return 10
	case "KN":
		return game.Jack
	case "D":
		return game.Queen
	}
	if len(word) != 1 {
		return 0
	}
	return game.Rank(strings.Index("A23456789TJQK", word) + 1)
}

// cardOf reads a rank and then a suit, or a suit's symbol and then a rank.
func cardOf(word string) game.Card {
	if len(word) > len("Kn♥\ufe0f") {
		return game.NoCard
	}
	word = strings.Map(func(r rune) rune {
		if isSelector(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, word)
	first, size := utf8.DecodeRuneInString(word)
	if suit, ok := suitOf(first); ok && first > unicode.MaxASCII {
		return game.NewCard(rankOf(word[size:]), suit)
	}
	last, size := utf8.DecodeLastRuneInString(word)
	if suit, ok := suitOf(last); ok {
		return game.NewCard(rankOf(word[:len(word)-size]), suit)
	}
	return game.NoCard
}

// spelling reads a card, or returns NoCard.
type spelling func(word string) game.Card

// suitFirst reads KSolve's "h8". It is never mixed with [cardOf], where "dk" is the Swedish queen of clubs.
func suitFirst(word string) game.Card {
	word = strings.ToUpper(word)
	if len(word) < 2 {
		return game.NoCard
	}
	return game.NewCard(rankOf(word[1:]), game.Suit(strings.IndexByte("CDHS", word[0])))
}

// spellingOf tells by a board's first line how its cards are written: suit first only if that is a stock with more cards so.
func spellingOf(first line) spelling {
	turned, _ := readPile(first, suitFirst)
	if !turned.isStock() {
		return cardOf
	}
	if usual, _ := readPile(first, cardOf); len(usual.cards) >= len(turned.cards) {
		return cardOf
	}
	return suitFirst
}

// isSelector reports whether a rune only chooses between a symbol's plain and emoji looks.
func isSelector(r rune) bool { return r == '\ufe0e' || r == '\ufe0f' }

// cardSet has a bit for each card.
type cardSet uint64

func setOf(cards []game.Card) (set cardSet) {
	for _, c := range cards {
		set |= 1 << c
	}
	return set &^ (1 << game.NoCard)
}

func (s cardSet) has(c game.Card) bool { return s&(1<<c) != 0 }
func (s cardSet) size() int            { return bits.OnesCount64(uint64(s)) }

// checkDeck returns a fault unless the cards are the whole deck, once.
func checkDeck(cards []game.Card) *Fault {
	var seen cardSet
	twice := game.NoCard
	for _, c := range cards {
		if seen.has(c) && twice == game.NoCard {
			twice = c
		}
		seen |= 1 << c
	}
	var lacking []game.Card
	for rank := game.Ace; rank <= game.King; rank++ {
		for suit := game.Clubs; suit <= game.Spades; suit++ {
			if c := game.NewCard(rank, suit); !seen.has(c) {
				lacking = append(lacking, c)
			}
		}
	}
	const worthNaming = 4
	var named []game.Card
	lacks := ""
	if len(lacking) > 0 && len(lacking) <= worthNaming {
		named, lacks = lacking, ", and lacks "+game.FormatCards(lacking)
	}
	switch {
	case twice != game.NoCard:
		fault := boardFault(CardTwice, "the board has %v twice%s", twice, lacks).lacking(named)
		fault.Twice = twice
		return fault
	case len(lacking) > 0:
		return boardFault(CardsMissing, "a deal has %d cards, but this one has %d%s, so it is cut off or a game in progress",
			game.DeckSize, len(cards), lacks).about("", len(cards)).lacking(named)
	}
	return nil
}

// byColumns returns the deal whose first 28 cards are given row by row.
func byColumns(cards []game.Card) []game.Card {
	ordered, next := slices.Clone(cards), 0
	for row := range game.Columns {
		for column := row; column < game.Columns; column++ {
			ordered[column*(column+1)/2+row] = cards[next]
			next++
		}
	}
	return ordered
}
