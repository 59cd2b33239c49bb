package importer

import (
	"fmt"
	"slices"
	"strings"

	"harpan/game"
)

// The lengths of a deal's columns, and of its rows.
var (
	rising  = []int{1, 2, 3, 4, 5, 6, 7}
	falling = []int{7, 6, 5, 4, 3, 2, 1}
)

// layOut returns the deal's cards in our order, and whether the lines are a board rather than a list in that order.
func (c cardLines) layOut() (cards []game.Card, isBoard bool, fault *Fault) {
	isList := c.isList()
	if fault := c.unknown(isList); fault != nil {
		return nil, false, fault
	}
	piles := c.unwrapped()
	if slices.ContainsFunc(piles, func(p pile) bool { return p.role == played && p.cards != nil }) {
		return nil, false, inProgress("there are cards on its waste or foundations")
	}
	cards = cardsOf(c)
	if fault := checkDeck(cards); fault != nil || isList {
		return cards, false, fault
	}
	table, rest, fault := splitOffStock(piles)
	if fault != nil {
		return nil, false, fault
	}
	if c.isSigodens() {
		slices.Reverse(rest.cards)
	}
	// Lines of 7, 6, … 1 cards are rows, unless a label or a mark says that they are something else.
	if slices.Equal(lengths(table), falling) && rest.role != mirroredStock &&
		!slices.ContainsFunc(c, func(p pile) bool { return p.role == column }) && (allShow(table, everyCard) || allShow(table, firstCard)) {
		return byColumns(append(cardsOf(table), rest.cards...)), true, nil
	}
	cards, fault = c.readColumns(table, rest.label)
	return append(cards, rest.cards...), true, fault
}

// isList reports whether the lines are one list, which wrapping may have broken into lines of about one length.
func (c cardLines) isList() bool {
	for i, p := range c {
		if p.role != unlabelled && (i > 0 || p.role != deck) || !everyCard(p) {
			return false
		}
	}
	counts := slices.DeleteFunc(lengths(c), func(count int) bool { return count == 0 })
	switch {
	case len(counts) < 2:
		return len(cardsOf(c)) > stockSize
	case len(counts) == 2 && (counts[0] == stockSize || counts[0] == tableauSize): // a stock and a table, by rows or by columns
		return false
	case c[0].lead != "": // a sentence takes some of the first line
		counts = counts[1:]
	}
	// Cards such as 10♥ and Kn♠ take more room. Short lines must be even, or they could be columns.
	longest := slices.Max(counts)
	slack := 0
	if longest > game.Columns {
		slack = 2
	}
	return !slices.ContainsFunc(counts[:len(counts)-1], func(count int) bool { return count < longest-slack })
}

// unknown returns a fault for the first word that is no card and no label.
// A list has only one order, so a sentence may introduce it.
func (c cardLines) unknown(isList bool) *Fault {
	for i, p := range c {
		isIntroduction := isList && i == 0 && p.lead != strings.TrimRight(p.lead, quoteMarks+":.!?") && !otherOrder().MatchString(p.lead)
		switch {
		case p.lead != "" && !isIntroduction:
			return unknownWords(p.lead)
		case p.stray != "" && isList && len(cardsOf(c)) == game.DeckSize && isMoves(p.stray):
			return noColon()
		case p.stray != "":
			return noSuchCard(p.stray)
		}
	}
	return nil
}

// unwrapped joins the lines of each pile: wrapping may have broken it, or its label may stand over it.
func (c cardLines) unwrapped() []pile {
	var piles []pile
	for _, p := range c {
		last := len(piles) - 1
		if last >= 0 && piles[last].goesOnWith(p) {
			p.label, p.cards, p.hidden = piles[last].label, slices.Concat(piles[last].cards, p.cards), slices.Concat(piles[last].hidden, p.hidden)
			piles = piles[:last]
		}
		piles = append(piles, p)
	}
	return slices.DeleteFunc(piles, func(p pile) bool { return p.cards == nil })
}

// splitOffStock returns seven piles, and the stock: that with its label, or else with its 24 cards.
func splitOffStock(piles []pile) (table []pile, rest pile, fault *Fault) {
	at := slices.IndexFunc(piles, func(p pile) bool { return p.isStock() })
	if at < 0 {
		at = slices.Index(lengths(piles), stockSize)
	}
	switch {
	case len(piles) != game.Columns+1:
		return nil, rest, ambiguous("its lines of %s cards are not seven and a stock, so nothing tells whether they go by columns or by rows", spaced(lengths(piles)))
	case at < 0 || len(piles[at].cards) != stockSize:
		return nil, rest, inProgress("its lines have %s cards", spaced(lengths(piles)))
	default:
		return slices.Concat(piles[:at], piles[at+1:]), piles[at], nil
	}
}

var closeLabel = pattern(`(?i)\btableau\d\s*:`)

// isSigodens knows the layout of sigoden/klondike, whose stock is drawn from the end: "Tableau2: 3♦|7♠".
func (c cardLines) isSigodens() bool {
	return slices.ContainsFunc(c, func(p pile) bool { return closeLabel().MatchString(p.text) }) &&
		slices.ContainsFunc(c, func(p pile) bool { return strings.Contains(p.text, "|") })
}

// readColumns returns the cards of seven columns, each from its deepest card.
func (c cardLines) readColumns(table []pile, stockLabel label) ([]game.Card, *Fault) {
	if !slices.ContainsFunc(table, func(p pile) bool { return p.label.number == 0 }) {
		slices.SortFunc(table, func(a, b pile) int { return a.label.number - b.label.number })
	}
	isMisnumbered := func(p pile) bool { return p.label.number != 0 && p.label.number != len(p.cards) }
	unmarked, mirrored := allShow(table, everyCard), stockLabel.role == mirroredStock
	switch {
	case slices.Equal(lengths(table), falling) || slices.ContainsFunc(c, func(p pile) bool { return p.role == row }):
		return nil, ambiguous("its lines of %s cards could be rows or columns", spaced(lengths(table)))
	case !slices.Equal(lengths(table), rising) || slices.ContainsFunc(table, isMisnumbered):
		return nil, inProgress("its piles have %s cards", spaced(lengths(table)))
	case unmarked && stockLabel.number == stockNumber:
		return nil, ambiguous("its piles are numbered as by ShootMe's solver, top card first, but no card is marked as hidden")
	case allShow(table, firstCard) || unmarked && mirrored:
		for _, p := range table {
			slices.Reverse(p.cards)
		}
	case mirrored || !unmarked && !allShow(table, lastCard):
		return nil, ambiguous("its marks for hidden cards do not tell which end of a column is its top")
	}
	return cardsOf(table), nil
}

// Each of these reports whether the cards that a pile shows face up are those that it names.
func everyCard(p pile) bool { return len(p.faceUp()) == len(p.cards) }
func firstCard(p pile) bool { return slices.Equal(p.faceUp(), []int{0}) }
func lastCard(p pile) bool  { return slices.Equal(p.faceUp(), []int{len(p.cards) - 1}) }

func allShow(piles []pile, shows func(pile) bool) bool {
	return !slices.ContainsFunc(piles, func(p pile) bool { return !shows(p) })
}

func spaced(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}
