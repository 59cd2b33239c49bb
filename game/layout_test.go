package game

import (
	"strings"
	"testing"
)

// layout describes the part of a table that a test is about.
type layout struct {
	// columns are separated by "/". Cards before a "|" lie face down.
	columns string
	// waste is written from the bottom up, and stock in drawing order.
	waste, stock string
	// up are the top cards of the foundations.
	up string
}

var (
	drawOne   = Rules{Draw: DrawOne, Scoring: NoScoring}
	drawThree = Rules{Draw: DrawThree, Scoring: NoScoring}
)

func (l layout) under(t *testing.T, rules Rules) Position {
	t.Helper()
	p := Position{table{rules: rules}}
	for i, text := range strings.Split(l.columns, "/") {
		c := &p.columns[i]
		if hidden, _, found := strings.Cut(text, "|"); found {
			c.faceDown = uint8(len(cardsOf(t, hidden)))
		}
		c.length = uint8(copy(c.cards[:], cardsOf(t, strings.Replace(text, "|", " ", 1))))
	}
	p.wasteLen = uint8(len(cardsOf(t, l.waste)))
	p.seenLen = p.wasteLen
	p.talonLen = uint8(copy(p.talon[:], cardsOf(t, l.waste+" "+l.stock)))
	for _, c := range cardsOf(t, l.up) {
		p.heights[c.Suit()] = c.Rank()
	}
	return p
}

func cardsOf(t *testing.T, text string) []Card {
	t.Helper()
	var cards []Card
	for item := range strings.FieldsSeq(text) {
		c := parseCard(item)
		if c == NoCard {
			t.Fatalf("%q is no card", item)
		}
		cards = append(cards, c)
	}
	return cards
}

func movesOf(t *testing.T, text string) []Move {
	t.Helper()
	moves, err := ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// after plays moves that must be legal.
func after(t *testing.T, p Position, moves string) Position {
	t.Helper()
	for i, m := range movesOf(t, moves) {
		var err error
		if p, err = p.Apply(m); err != nil {
			t.Fatalf("move %d of %q: %v", i+1, moves, err)
		}
	}
	return p
}

// picture shows every pile, with a "|" over its face-down cards.
func picture(p Position) string {
	var piles []string
	for pile := Stock; pile < OwnFoundation; pile++ {
		cards, down := p.Cards(pile), p.FaceDown(pile)
		piles = append(piles, pile.String()+": "+FormatCards(cards[:down])+"|"+FormatCards(cards[down:]))
	}
	return strings.Join(piles, ", ")
}
