package importer

import (
	"slices"
	"strings"

	"harpan/game"
)

// pile is a line of a board, or of a list of cards. One without cards is a heading, or an empty pile.
type pile struct {
	line
	label
	cards []game.Card
	// hidden tells for each card whether it is marked as face down.
	hidden []bool
	// lead is the words before the first card, if they are no label.
	lead string
	// stray is the first word or sign, from the first card on, that means nothing to us.
	stray string
	// moves follow the last card, from their colon on.
	moves string
}

const (
	suitSign = `[♣♧♦♢♥♡❤♠♤][\x{fe0e}\x{fe0f}]?`
	// separators may stand between cards.
	separators = quoteMarks + " ,;|.!_-<>()[]{}"
)

// word ends or begins at a suit's symbol, since cards may be written close up: "Q♠9♠".
var word = pattern(`[\pL\d]+(?:` + suitSign + `)?|` + suitSign + `[\pL\d]*`)

// readPile reports false for a line that is only talk.
func readPile(l line, spell spelling) (pile, bool) {
	p, text := pile{line: l}, l.start()
	var before string
	end, others := 0, 0
	for _, at := range word().FindAllStringIndex(text, -1) {
		card := spell(text[at[0]:at[1]])
		if card == game.NoCard {
			others += min(len(p.cards), 1)
			continue
		}
		if p.cards == nil {
			before = text[:at[0]]
		} else {
			p.noteStray(text[end:at[0]])
		}
		p.cards, p.hidden, end = append(p.cards, card), append(p.hidden, isHidden(text[:at[0]])), at[1]
		if rest := strings.TrimLeft(l.text[end:], " ,"); strings.HasPrefix(rest, ":") {
			p.moves, end = rest, len(text)
			break
		}
	}
	if p.cards == nil {
		before, end = text, len(text)
	}
	p.noteStray(text[end:])
	var isLabel bool
	p.label, isLabel = readLabel(before)
	if !isLabel {
		p.lead = strings.TrimSpace(before)
	}
	// Words such as "as" and "5s" are cards too, but a sentence has few of them.
	const few = 2
	switch {
	case p.cards == nil:
		return p, isLabel && (strings.ContainsAny(text, ":.)") || p.role != unlabelled && p.label.number == 0 || !word().MatchString(text))
	case p.role != unlabelled || len(p.cards) >= game.Columns:
		return p, true
	default:
		return p, len(p.cards) > others && (isLabel || len(p.cards) > few || strings.HasSuffix(p.lead, ":"))
	}
}

// isHidden knows brackets, and the minus signs of "JS -QD-4H". In "4H-QD-JS" they only separate.
func isHidden(before string) bool {
	lastWord := before[strings.LastIndex(before, " ")+1:]
	return strings.LastIndexAny(before, "<([{") > strings.LastIndexAny(before, ">)]}") || strings.HasPrefix(lastWord, "-")
}

func (p *pile) noteStray(text string) {
	if words := strings.Fields(strings.Trim(text, separators)); p.stray == "" && len(words) > 0 {
		p.stray = strings.Trim(words[0], separators)
	}
}

// faceUp returns where the cards without a mark lie. Brackets around a whole pile hide nothing.
func (p *pile) faceUp() (places []int) {
	for i, hidden := range p.hidden {
		if !hidden || !slices.Contains(p.hidden, false) {
			places = append(places, i)
		}
	}
	return places
}

// goesOnWith reports whether the next line is more of the pile, which as dealt has room for its cards.
func (p *pile) goesOnWith(next pile) bool {
	room := 0
	switch {
	case p.role == column:
		room = p.label.number
	case p.role == row && p.label.number > 0:
		room = game.Columns + 1 - p.label.number
	case p.isStock() && (p.role != deck || p.cards != nil), len(p.cards) > game.Columns:
		room = stockSize
	case p.cards != nil && !slices.Contains(p.hidden, false) && slices.Contains(next.hidden, false): // its face-up card is still to come
		room = game.Columns
	}
	return next.role == unlabelled && len(p.cards)+len(next.cards) <= room
}

func cardsOf(piles []pile) (cards []game.Card) {
	for _, p := range piles {
		cards = append(cards, p.cards...)
	}
	return cards
}

func lengths(piles []pile) []int {
	all := make([]int, len(piles))
	for i, p := range piles {
		all[i] = len(p.cards)
	}
	return all
}
