package record

import (
	"fmt"
	"slices"
	"strings"

	"harpan/game"
)

// board is the piles of some lines, sorted by their labels.
type board struct {
	// table has the columns or rows, and any stock that lacks a label.
	table []pile
	stock *pile
	// heading is what the lines over the table say of it.
	heading       label
	ruler, played bool
	// eighth is true if the stock's label is a bare 8, as from ShootMe's solver.
	eighth bool
	// repeats is true if two piles have the same label.
	repeats bool
}

// size is how many cards a deal puts in the pile, or 0 if its label does not tell.
func (p *pile) size() int {
	switch {
	case p.isStock():
		return stockSize
	case !p.namesOne() || p.number > game.Columns:
		return 0
	case p.role == rowRole:
		return game.Columns + 1 - p.number
	default:
		return p.number
	}
}

// goesOnWith reports whether the next line's cards are more of the pile: wrapping may have
// broken it, or its label may stand over it. Its label tells, or that it lacks a face-up card until then.
func (p *pile) goesOnWith(next pile) bool {
	both := slices.Concat(p.spots, next.spots)
	endsColumn := len(p.spots) > 0 && len(next.spots) > 0 && len(both) <= game.Columns &&
		slices.IndexFunc(both, func(s spot) bool { return !s.hidden }) == len(both)-1
	return next.role == unlabelled && (len(both) <= p.size() || endsColumn)
}

func sortPiles(lines []cardLine) board {
	b := board{heading: label{number: noNumber}}
	var piles []pile
	for _, l := range lines {
		b.ruler, b.played = b.ruler || l.ruler, b.played || l.played
		for _, p := range l.piles {
			if p.role != unlabelled && p.number == game.Columns+1 {
				b.eighth, p.role, p.number = p.role == numbered, stockRole, noNumber
			}
			if last := len(piles) - 1; last >= 0 && piles[last].goesOnWith(p) {
				piles[last].spots = slices.Concat(piles[last].spots, p.spots)
			} else {
				piles = append(piles, p)
			}
		}
	}
	fromZero := slices.ContainsFunc(piles, func(p pile) bool { return p.number == 0 && len(p.spots) == 1 }) &&
		slices.ContainsFunc(piles, func(p pile) bool { return p.number == 1 && len(p.spots) == 2 }) && !b.eighth
	for _, p := range piles {
		if fromZero && p.namesOne() {
			p.number++
		}
		b.add(p)
	}
	return b
}

func (b *board) add(p pile) {
	switch {
	case p.role == playedRole || p.namesOne() && (p.number == 0 || p.number > game.Columns):
		b.played = b.played || len(p.spots) > 0
	case len(p.spots) == 0 && !p.namesOne():
		if !p.isStock() {
			b.heading.role = max(b.heading.role, p.role)
			b.heading.order = max(b.heading.order, p.order)
		}
	case p.isStock():
		b.repeats, b.stock = b.repeats || b.stock != nil, &p
	default:
		b.repeats = b.repeats || p.namesOne() && slices.ContainsFunc(b.table, func(other pile) bool { return other.number == p.number })
		b.heading.order = max(b.heading.order, p.order)
		if !p.namesOne() {
			b.heading.role = max(b.heading.role, p.role)
		}
		b.table = append(b.table, p)
	}
}

func lengths(piles []pile) []int {
	all := make([]int, len(piles))
	for i, p := range piles {
		all[i] = len(p.spots)
	}
	return all
}

var (
	rising  = []int{1, 2, 3, 4, 5, 6, 7}
	falling = []int{7, 6, 5, 4, 3, 2, 1}
)

func spaced(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

// findStock takes the stock from what stands before or after the table's seven lines, if it has no label.
func (b *board) findStock() {
	extra := len(b.table) - game.Columns
	if b.stock != nil || extra < 1 {
		return
	}
	for _, parts := range [][2][]pile{{b.table[:game.Columns], b.table[game.Columns:]}, {b.table[extra:], b.table[:extra]}} {
		table, stock := parts[0], spotsOf(parts[1])
		if len(stock) == stockSize && slices.Equal(slices.Sorted(slices.Values(lengths(table))), rising) &&
			!slices.ContainsFunc(parts[1], func(p pile) bool { return p.namesOne() }) {
			b.table, b.stock = table, &pile{parts[1][0].label, stock}
			return
		}
	}
}

// deal returns the cards in our order, if the piles are seven and a stock.
func (b *board) deal() ([]game.Card, *Fault) {
	stock := cardsOf(b.stock.spots)
	switch {
	case len(stock) < stockSize || len(stock) > stockSize && len(b.table) > 1:
		return nil, inProgress("its stock has %d cards, not %d", len(stock), stockSize)
	case len(b.table) != game.Columns:
		return nil, ambiguous("its table is not on seven lines, so nothing tells whether its cards go by columns or by rows")
	case !slices.Equal(slices.Sorted(slices.Values(lengths(b.table))), rising):
		return nil, inProgress("its piles have %s cards", spaced(lengths(b.table)))
	case b.stock.order == unclearOrder || b.heading.order == unclearOrder:
		return nil, ambiguous("it is not clear in which order the cards of a pile are")
	case b.stock.order == drawnFromEnd:
		slices.Reverse(stock)
	}
	inRows, fault := b.arrange()
	if fault != nil {
		return nil, fault
	}
	upFirst, marked, fault := b.faces()
	switch {
	case fault != nil:
		return nil, fault
	case inRows && (marked && !upFirst || b.heading.order == topFirst):
		return nil, ambiguous("its lines could be rows, or columns from right to left")
	case inRows:
		return byColumns(append(cardsOf(spotsOf(b.table)), stock...)), nil
	case b.eighth && !marked && b.heading.order == usualOrder:
		return nil, ambiguous("its piles are numbered as by ShootMe's solver, top card first, but no card is marked as hidden")
	}
	var cards []game.Card
	for _, p := range b.table {
		column := cardsOf(p.spots)
		if upFirst || !marked && b.heading.order == topFirst {
			slices.Reverse(column)
		}
		cards = append(cards, column...)
	}
	return append(cards, stock...), nil
}

// arrange puts the seven piles in order, and reports whether they are rows.
func (b *board) arrange() (inRows bool, fault *Fault) {
	has := func(r role) bool {
		return b.heading.role == r || slices.ContainsFunc(b.table, func(p pile) bool { return p.role == r })
	}
	if !slices.ContainsFunc(b.table, func(p pile) bool { return !p.namesOne() }) {
		slices.SortStableFunc(b.table, func(a, b pile) int { return a.number - b.number })
	}
	shape, allNumbered := lengths(b.table), true
	for i, p := range b.table {
		allNumbered = allNumbered && p.namesOne()
		if p.namesOne() && p.number != i+1 {
			return false, ambiguous("its labels and the order of its lines do not agree")
		}
	}
	switch {
	case slices.Equal(shape, rising) && !has(rowRole):
		return false, nil
	case slices.Equal(shape, falling) && !has(columnRole) && (has(rowRole) || b.ruler || !allNumbered):
		return true, nil
	case slices.Equal(shape, rising) || slices.Equal(shape, falling):
		return false, ambiguous("its lines of %s cards could be rows or columns", spaced(shape))
	case allNumbered:
		return false, inProgress("its piles have %s cards", spaced(shape))
	default:
		return false, ambiguous("its lines of %s cards are out of order, or a game in progress", spaced(shape))
	}
}

// faces reports whether hidden cards are marked, and if so whether each pile begins with its face-up card.
func (b *board) faces() (upFirst, marked bool, fault *Fault) {
	var first, last, plain int
	for _, p := range b.table {
		up := slices.DeleteFunc(slices.Clone(p.spots), func(s spot) bool { return s.hidden })
		switch {
		case len(p.spots) == 1:
		case len(up) == 0 || len(up) == len(p.spots): // brackets around a whole pile hide nothing
			plain++
		case len(up) == 1 && !p.spots[0].hidden:
			first++
		case len(up) == 1 && !p.spots[len(p.spots)-1].hidden:
			last++
		default:
			return false, false, inProgress("a pile has %d cards face up", len(up))
		}
	}
	switch {
	case first > 0 && last > 0:
		return false, false, ambiguous("some piles begin with the face-up card, and some end with it")
	case first+last > 0 && plain > 0:
		return false, false, inProgress("a pile has several cards face up")
	}
	return first > 0, first+last > 0, nil
}

// layOut returns the deal of some lines, and whether they are a board rather than a list in our own order.
func layOut(lines []cardLine) (deal game.Deal, isBoard bool, fault *Fault) {
	var spots []spot
	for _, l := range lines {
		if l.stray != "" {
			item := shortened(l.stray)
			return deal, true, boardFault(NoSuchCard, "%q is no card such as KH, 10♠ or Kn♦", item).about(item, 0)
		}
		spots = append(spots, spotsOf(l.piles)...)
	}
	b, cards := sortPiles(lines), cardsOf(spots)
	b.findStock()
	if b.played {
		return deal, true, inProgress("there are cards on its waste or foundations")
	}
	fault = checkDeck(cards)
	if fault != nil {
		return deal, true, fault
	}
	isBoard = !isList(lines, spots)
	switch {
	case b.repeats:
		fault = ambiguous("two piles have the same label")
	case b.stock != nil && (isBoard || len(b.table) == game.Columns):
		isBoard = true
		cards, fault = b.deal()
	case isBoard && (len(b.table) == game.Columns || len(b.table) == game.Columns+1):
		fault = inProgress("its lines have %s cards", spaced(lengths(b.table)))
	case isBoard:
		fault = ambiguous("its lines of %s cards are in no layout that Harpan knows", spaced(lengths(b.table)))
	}
	if fault == nil {
		deal, _ = game.DealOf(cards) // checked above
	}
	return deal, isBoard, fault
}

// isList reports whether the lines are one list of cards, which wrapping may have broken.
func isList(lines []cardLine, spots []spot) bool {
	hasCards := func(l cardLine) bool { return len(spotsOf(l.piles)) > 0 || l.ruler }
	// A title may stand over a list, but not the heading of a pile.
	first := slices.IndexFunc(lines, hasCards)
	if slices.ContainsFunc(lines[:first], func(l cardLine) bool { return slices.ContainsFunc(l.piles, pile.namesPart) }) {
		return false
	}
	lines = lines[first:]
	counts := make([]int, len(lines))
	for i, l := range lines {
		if len(l.piles) != 1 || !hasCards(l) {
			return false
		}
		p := l.piles[0]
		counts[i] = len(p.spots)
		if p.order != usualOrder || p.role != unlabelled && (i > 0 || p.namesPart()) {
			return false
		}
	}
	if !hiddenAsDealt(spots) {
		return false
	}
	last := len(lines) - 1
	if last == 0 || lines[last].moves != "" {
		return true
	}
	if lines[0].piles[0].loose { // words before the cards take some of the first line
		if counts[0] == stockSize && last == 1 {
			return false
		}
		lines, counts, last = lines[1:], counts[1:], last-1
	}
	widest, tightest := lines[last].width(), longestCardLine
	for i := range last {
		widest, tightest = max(widest, lines[i].width()), min(tightest, lines[i].widthWithNext(&lines[i+1]))
	}
	return widest < tightest || slices.Min(counts[:last]) == slices.Max(counts) || isBrokenAtRandom(counts)
}

// hiddenAsDealt reports whether the cards that are marked as hidden, if any, are those that our own order hides.
func hiddenAsDealt(spots []spot) bool {
	table := spots[:tableauSize]
	if !slices.ContainsFunc(spots, func(s spot) bool { return s.hidden != spots[0].hidden }) {
		return true
	}
	for length := 1; len(table) > 0; table, length = table[length:], length+1 {
		if slices.IndexFunc(table, func(s spot) bool { return !s.hidden }) != length-1 {
			return false
		}
	}
	return true
}

// isBrokenAtRandom reports whether a few lines of these lengths set no stock apart.
func isBrokenAtRandom(counts []int) bool {
	sum := 0
	return len(counts) < game.Columns && !slices.ContainsFunc(counts, func(count int) bool {
		sum += count
		return sum == stockSize || sum == tableauSize
	})
}

// isBegun reports whether the lines could be the start of a board.
func isBegun(lines []cardLine) bool {
	b := sortPiles(lines)
	if b.repeats {
		return false
	}
	if slices.ContainsFunc(lines, func(l cardLine) bool {
		return slices.ContainsFunc(l.piles, func(p pile) bool { return p.role != unlabelled && !p.loose && p.role != tableauRole })
	}) {
		return true // even a game in progress is to get one answer
	}
	shape := lengths(b.table)
	if len(shape) > 0 && shape[0] == stockSize {
		shape = shape[1:]
	}
	shape = shape[:min(len(shape), game.Columns)]
	return slices.Equal(shape, rising[:len(shape)]) || slices.Equal(shape, falling[:len(shape)])
}
