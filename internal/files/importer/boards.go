package importer

import (
	"slices"
	"strings"
	"unicode"

	"harpan/game"
)

// cardLines are the lines of one board, or of one list of cards.
type cardLines []pile

// startsGameLine matches a deal number and its colon, unless it is low enough to be a pile's.
var startsGameLine = pattern(`^\s*(?:\d{3}|1[3-9]|[2-9]\d)[\d ,]*:`)

// readCards reads a board or a list of cards that begins on the first line.
func (s *scanner) readCards(first line) (Entry, bool) {
	c := s.gather(first)
	if c == nil {
		return Entry{}, false
	}
	cards, isBoard, fault := c.layOut()
	// Faulty lines that have little to do with each other get a message each. A board's last may be cut short.
	if start := c[:min(len(c), max(len(c)-1, 2))]; fault != nil && !start.canBeginABoard() && setOf(cardsOf(c)).size() < tableauSize {
		c = c[:1]
		_, _, fault = c.layOut()
	}
	// So few cards are talk, such as "Time: 5s".
	const fewest = 3
	if count := len(cardsOf(c)); count < fewest && (count == 0 || c[0].role == unlabelled) {
		return Entry{}, false
	}
	last := c[len(c)-1]
	s.drop(1 + slices.Index(s.ahead, last.line))
	e := s.dealEntry(first, cards, last.moves, isBoard, fault)
	e.cards = min(e.cards, len(cardsOf(c)))
	if len(c) > 1 {
		e.kind, s.trails = board, c.trails()
	}
	return e, true
}

// gather takes lines until they have a whole deck, or the next does not belong.
// Talk between them comes along, so that it is named.
func (s *scanner) gather(first line) cardLines {
	const mostLines, mostTalk = 2 * game.DeckSize, 2
	spell := spellingOf(first)
	p, ok := readPile(first, spell)
	if !ok || !word().MatchString(first.start()) || startsGameLine().MatchString(first.start()) {
		return nil
	}
	c := cardLines{p}
	var talk []pile
	for len(c) < mostLines && len(talk) <= mostTalk && len(cardsOf(c)) < game.DeckSize && c[len(c)-1].moves == "" {
		next, more := s.peek(len(c)+len(talk), talk == nil && c.canBeginABoard())
		if !more || next.tooLong || hasMark(next.raw) {
			break
		}
		p, isPile := readPile(next, spell)
		isEmptyPile := isPile && p.cards == nil && c[len(c)-1].role != unlabelled // as "9:" is here
		switch {
		case isGameLine(next.text) && !isEmptyPile, isPile && !c.goOnWith(p), !isPile && cardsOf(c) == nil:
			return c
		case isPile:
			c, talk = slices.Concat(c, talk, []pile{p}), nil
		case p.cards == nil:
			talk = append(talk, pile{line: next, lead: next.start()})
		default:
			talk = append(talk, p)
		}
	}
	return c
}

// goOnWith reports false for a line that begins the next deal: it repeats a label, or cards for which there is no room.
func (c cardLines) goOnWith(next pile) bool {
	cards := cardsOf(c)
	isFull := len(next.cards) > tableauSize || len(c[0].cards) > tableauSize || len(cards)+len(next.cards) > game.DeckSize+1
	sameLabel := func(p pile) bool {
		return p.label == next.label && (p.label.number != 0 || p.isStock() && p.cards != nil)
	}
	return (!isFull || setOf(next.cards)&setOf(cards) == 0) && !slices.ContainsFunc(c, sameLabel)
}

// canBeginABoard reports whether a label or the lengths of the lines are a board's.
func (c cardLines) canBeginABoard() bool {
	if len(c) == 1 && c[0].stray != "" {
		return false
	}
	if slices.ContainsFunc(c, func(p pile) bool { return p.role != unlabelled }) {
		return true // even a game in progress is to get one answer
	}
	shape := slices.DeleteFunc(lengths(c), func(length int) bool { return length == 0 || length == stockSize })
	shape = shape[:min(len(shape), game.Columns)]
	return slices.Equal(shape, rising[:len(shape)]) || slices.Equal(shape, falling[:len(shape)])
}

// trails knows the empty piles that may follow a board's last card, and what solvers print under it.
func (c cardLines) trails() func(line) bool {
	highest := slices.MaxFunc(c, func(a, b pile) int { return a.label.number - b.label.number }).label.number
	return func(next line) bool {
		p, isPile := readPile(next, cardOf)
		text := strings.ToLower(strings.TrimSpace(next.start()))
		switch {
		case !isPile || p.cards != nil || p.role != played:
			return strings.HasPrefix(text, "minimum moves needed:") || strings.HasPrefix(text, "drawcount:")
		case p.label.number == highest+1: // under ShootMe's stock come "9:" to "12:", which elsewhere are game lines
			highest++
			return true
		default:
			return strings.ContainsFunc(text, unicode.IsLetter)
		}
	}
}
