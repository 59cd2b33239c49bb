package record

import (
	"slices"
	"strings"

	"harpan/game"
)

// cardRun gathers the lines of a board, or of a list of cards.
type cardRun struct {
	rules game.Rules
	lines []cardLine
	spots []spot
}

// openCards returns nil unless the line has cards or a label.
func openCards(line textLine, rules game.Rules) gatherer {
	l, ok := readCardLine(line)
	if !ok || len(l.piles) == 0 && !l.ruler || startsGameLine().MatchString(line.text) {
		return nil
	}
	r := &cardRun{rules: rules}
	r.add(l)
	return r
}

// startsGameLine matches a deal number and its colon, unless it is low enough to be a pile's.
var startsGameLine = pattern(`^\s*(?:\d{3}|1[3-9]|[2-9]\d)[\d ,]*:`)

func (r *cardRun) add(l cardLine) {
	r.lines, r.spots = append(r.lines, l), append(r.spots, spotsOf(l.piles)...)
}

func (r *cardRun) take(line textLine) bool {
	const mostLines, mostHeadings = 2 * game.DeckSize, 8
	l, ok := readCardLine(line)
	spots := spotsOf(l.piles)
	switch {
	case len(r.lines) >= mostLines || len(r.lines) > mostHeadings+2*len(r.spots) || r.lines[len(r.lines)-1].moves != "":
		return false
	case !ok: // such as "And then what is left:"
		l, ok = cardLine{textLine: line}, len(r.spots) >= stockSize && strings.HasSuffix(strings.TrimSpace(line.text), ":") && !isGameLine(line.text)
	case isGameLine(line.text):
		ok = len(spots) == 0 && r.isNumbered() // "9:" is an empty pile here
	case len(spots) > tableauSize || len(r.spots) > game.DeckSize-game.Columns || len(spotsOf(r.lines[0].piles)) > tableauSize:
		// What repeats a card this late is the next deal, unless it only fills up this one.
		ok = setOf(spots)&setOf(r.spots) == 0 || len(spots) > 1 && len(r.spots)+len(spots) <= game.DeckSize+1 && len(r.lines) > 1 || r.laterStart() > 0
	}
	if !ok || sortPiles(append(slices.Clone(r.lines), l)).repeats {
		return false
	}
	r.add(l)
	return true
}

func (r *cardRun) isNumbered() bool {
	return slices.ContainsFunc(r.lines, func(l cardLine) bool { return len(l.piles) > 0 && l.piles[0].role == numbered && !l.piles[0].loose })
}

// laterStart returns the index of a line, after the first, where a board begins that is whole or has come some way.
func (r *cardRun) laterStart() int {
	left := len(r.spots)
	for i := 1; i < len(r.lines)-1; i++ {
		rest := r.lines[i:]
		left -= len(spotsOf(r.lines[i-1].piles))
		if left == game.DeckSize {
			if _, isBoard, fault := layOut(rest); fault == nil && isBoard {
				return i
			}
		}
		if b := sortPiles(rest); left < game.DeckSize && len(b.table) > 1 && len(b.table) <= game.Columns && b.stock == nil &&
			!b.table[0].namesOne() && len(r.spots)-left != stockSize && left < len(r.spots) && isBegun(rest) {
			return i
		}
	}
	return 0
}

func (r *cardRun) state() state {
	first := &r.lines[0]
	switch {
	case len(r.spots) >= game.DeckSize:
		if _, _, fault := layOut(r.lines); fault == nil || !r.goesOn() {
			return whole
		}
		return unsure
	case r.lines[len(r.lines)-1].moves != "":
		return whole
	case len(first.piles) > 0 && first.piles[0].loose && !strings.Contains(first.text, ":") || len(r.lines) == 1 && first.stray != "":
		return unsure
	case isBegun(r.lines):
		return begun
	default:
		return unsure
	}
}

// goesOn reports whether a later line has begun a board that is not yet whole.
func (r *cardRun) goesOn() bool {
	i := r.laterStart()
	if i == 0 {
		return false
	}
	_, _, fault := layOut(r.lines[i:])
	return fault != nil
}

func (r *cardRun) finish() (entries []Entry, giveBack []textLine) {
	e := readCardLines(r.lines, r.rules)
	end := len(r.lines)
	if e.Err != nil {
		if i := r.laterStart(); i > 0 && len(r.spots) > game.DeckSize {
			end = i
		} else if !r.isOneThing() {
			end = 1
		}
	}
	for _, l := range r.lines[end:] {
		giveBack = append(giveBack, l.textLine)
	}
	if end < len(r.lines) {
		e = readCardLines(r.lines[:end], r.rules)
	}
	return []Entry{e}, giveBack
}

// isOneThing tells a faulty board from some faulty lines that follow each other.
func (r *cardRun) isOneThing() bool {
	const manyLines, manyCards = 5, 40
	return len(r.lines) >= manyLines || len(r.spots) > 0 && isBegun(r.lines) || setOf(r.spots).size() >= manyCards
}

func readCardLines(lines []cardLine, rules game.Rules) Entry {
	first, last := lines[0], lines[len(lines)-1]
	e := Entry{Line: first.number, kind: cardList, cards: lines}
	deal, isBoard, fault := layOut(lines)
	if fault != nil && len(first.piles) > 0 && (first.piles[0].loose || len(first.piles[0].spots) == 0) && first.piles[0].role != unlabelled {
		// What looked like a label may be a title, as in "My deck:".
		plain := slices.Clone(lines)
		plain[0].piles = slices.Clone(first.piles)
		plain[0].piles[0].label = label{number: noNumber, order: first.piles[0].order, loose: true}
		if titled, isTitledBoard, again := layOut(plain); again == nil && first.piles[0].role >= deckRole == isTitledBoard {
			deal, isBoard, fault = titled, isTitledBoard, nil
		}
	}
	if len(lines) > 1 || isBoard && len(first.piles) > 1 {
		e.kind = wholeBoard
	}
	switch {
	case fault == nil:
		e.Record, e.Err = withMoves(deal, strings.TrimPrefix(last.moves, ":"), rules)
		if isBoard {
			e.asBoard()
		}
	case e.kind == cardList && len(first.piles) > 0 && first.piles[0].role == unlabelled && !first.piles[0].loose && fault.Cause <= CardsMissing:
		// A game line's fault is told in a game line's words.
		_, e.Err = readGameLine(first.text, rules)
		if e.Err == nil {
			e.Err = fault
		}
	case len(spotsOf(first.piles)) == 0 && len(lines) == 1:
		e = lineEntry(first.textLine, rules)
	default:
		e.Err = fault
	}
	return e
}

// trails passes over the empty piles that follow a board's last card, and what solvers print under it.
func (r *cardRun) trails(line textLine) bool {
	l, ok := readCardLine(line)
	switch {
	case len(r.lines) == 1:
		return false
	case !ok:
		return solversRemark().MatchString(line.text)
	case len(l.piles) == 0:
		return !l.ruler
	}
	p := l.piles[0]
	isNext := p.role == numbered && p.number > game.Columns+1 && sortPiles(r.lines).eighth && r.lastNumber() == p.number-1
	if len(l.piles) > 1 || len(p.spots) > 0 || p.role != playedRole && !isNext {
		return false
	}
	r.lines = append(r.lines[:min(len(r.lines), 2*game.DeckSize)], l)
	return true
}

var solversRemark = pattern(`(?i)^\s*minimum moves needed:`)

func (r *cardRun) lastNumber() int {
	highest := noNumber
	for _, l := range r.lines {
		for _, p := range l.piles {
			highest = max(highest, p.number)
		}
	}
	return highest
}
