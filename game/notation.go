package game

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// MaxLineSize is the longest game line that is read, in bytes: room for over 200,000 moves.
const MaxLineSize = 1 << 20

// ParseLine reads a game line: a deal, then optionally ":" and moves, then
// optionally a "#" comment. It checks the notation, not that the moves are legal.
func ParseLine(line string) (Deal, []Move, error) {
	if len(line) > MaxLineSize {
		return Deal{}, nil, fmt.Errorf("the line is longer than the limit of %d bytes", MaxLineSize)
	}
	line, _, _ = strings.Cut(line, "#")
	dealText, movesText, _ := strings.Cut(line, ":")
	deal, err := ParseDeal(dealText)
	if err != nil {
		return Deal{}, nil, err
	}
	moves, err := ParseMoves(movesText)
	return deal, moves, err
}

// ParseDeal reads a deal number or 52 cards.
func ParseDeal(text string) (Deal, error) {
	fields := strings.Fields(spaced(text))
	if len(fields) == 0 {
		return Deal{}, errors.New("there is no deal: give a deal number or 52 cards")
	}
	if digits, ok := groupedNumber(fields); ok {
		n, err := strconv.ParseUint(digits, 10, 32)
		if err != nil || n < 1 || n > uint64(MaxDealNumber) {
			return Deal{}, fmt.Errorf("deal number %s is not from 1 to %d", quoted(digits), MaxDealNumber)
		}
		return DealNumber(n).Deal(), nil
	}
	cards := make([]Card, len(fields))
	for i, field := range fields {
		cards[i] = parseCard(field)
		if cards[i] == NoCard {
			return Deal{}, notACard(fields, i)
		}
	}
	return DealOf(cards)
}

func notACard(fields []string, i int) error {
	switch {
	case len(fields) == 1:
		return fmt.Errorf("%s is no deal: give a number from 1 to %d, or 52 cards", quoted(fields[0]), MaxDealNumber)
	case i == 0 && allDigits(fields[0]) && len(fields) != DeckSize:
		return fmt.Errorf("%s follows the deal number %s: put a colon before the moves", quoted(fields[1]), quoted(fields[0]))
	default:
		return fmt.Errorf("card %d %s is no card: write a rank (%s), then a suit (%s)", i+1, quoted(fields[i]), rankLetters, suitLetters)
	}
}

// groupedNumber joins digits that may be written in thousands, as in "12 345 678".
func groupedNumber(fields []string) (string, bool) {
	for i, field := range fields {
		if !allDigits(field) || len(fields) > 1 && (len(field) > 3 || i > 0 && len(field) < 3) {
			return "", false
		}
	}
	return strings.Join(fields, ""), true
}

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func parseCard(item string) Card {
	text := plain(item)
	if suit, ok := strings.CutPrefix(text, "10"); ok {
		text = "T" + suit
	}
	if len(text) != 2 {
		return NoCard
	}
	// A letter that is not found gives a rank or suit out of range, and so NoCard.
	return NewCard(Rank(strings.IndexByte(rankLetters, text[0])+1), Suit(strings.IndexByte(suitLetters, text[1])))
}

// ParseMoves reads a list of moves. At an unreadable one it returns those before it, and an error.
func ParseMoves(text string) ([]Move, error) {
	var moves []Move
	for field := range strings.FieldsSeq(spaced(text)) {
		m, ok := parseMove(field)
		if !ok {
			return moves, fmt.Errorf("move %d %s is no move: write d, or a source (w, 1-7, C, D, H, S), "+
				"a destination (1-7, f) and, for several cards, x and their number", len(moves)+1, quoted(field))
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func parseMove(item string) (Move, bool) {
	if item == "d" || item == "D" {
		return StockClick(), true
	}
	piles, countText, counted := strings.Cut(plain(item), "X")
	if len(piles) != 2 {
		return Move{}, false
	}
	from := strings.IndexByte("W1234567"+suitLetters, piles[0]) // in the order of Pile, from Waste
	to := strings.IndexByte("1234567F", piles[1])
	if from < 0 || to < 0 {
		return Move{}, false
	}
	m := Move{From: Waste + Pile(from), To: OwnFoundation, Count: 1}
	if to < Columns {
		m.To = Column(to)
	}
	if counted {
		count, err := strconv.ParseUint(countText, 10, 8)
		if err != nil || count == 0 {
			return Move{}, false
		}
		m.Count = uint8(count)
	}
	return m, true
}

// spaced leaves only white space between the items, and drops the invisible marks that
// pasted text carries: byte-order marks, direction marks and emoji selectors.
func spaced(text string) string {
	return strings.Map(func(r rune) rune {
		const zeroWidthSpace = '\u200b'
		switch {
		case r == ',' || r == zeroWidthSpace:
			return ' '
		case r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		default:
			return r
		}
	}, text)
}

var symbols = strings.NewReplacer("♣", "C", "♧", "C", "♦", "D", "♢", "D", "♥", "H", "♡", "H", "❤", "H", "♠", "S", "♤", "S", "×", "X")

// plain returns an item in capital letters, with letters for its symbols.
func plain(item string) string { return symbols.Replace(strings.ToUpper(item)) }

// quoted shows an item in a message, cut short if it is long.
func quoted(item string) string {
	const longest = 24
	if runes := []rune(item); len(runes) > longest {
		item = string(runes[:longest]) + "…"
	}
	return strconv.Quote(item)
}
