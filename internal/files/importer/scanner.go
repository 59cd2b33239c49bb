package importer

import (
	"bufio"
	"io"
	"iter"
	"regexp"
	"sync"

	"harpan/game"
	"harpan/internal/files/record"
)

// manner is how a text is to be read.
type manner uint8

const (
	// stream is a list whose sender may be waiting for an answer before it sends more.
	stream manner = iota
	// list has a game line to a line, and is all there.
	list
	// letter is about one game, whose line may be wrapped or stand within a sentence.
	letter
)

// longestShortLine leaves room for 52 cards with labels and words around them. Only moves make a line longer.
const longestShortLine = 2048

// pattern puts off compiling until a text needs it, which the window's start does not.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// scanner turns lines into entries. Each of its readers looks at the lines
// ahead, and drops those that it makes an entry of.
type scanner struct {
	source lineReader
	rules  game.Rules
	manner manner
	ahead  []line
	// trails, unless nil, reports whether a line is only the tail of the last entry.
	trails func(line) bool
	// recent is the end of what has been dropped, where a letter's result stands when its invitation comes.
	recent []byte
}

func scan(text io.Reader, rules game.Rules, as manner) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		s := &scanner{source: lineReader{source: bufio.NewReaderSize(text, 1<<16)}, rules: rules, manner: as}
		for first, ok := s.peek(0, true); ok; first, ok = s.peek(0, true) {
			if e, ok := s.next(first); ok && !yield(e) {
				return
			}
		}
		if s.source.foreign != nil {
			yield(Entry{Line: 1, Err: s.source.foreign})
		}
		if s.source.err != nil {
			yield(Entry{Err: s.source.err})
		}
	}
}

// next drops at least the first line, and reports whether that gave an entry.
func (s *scanner) next(first line) (Entry, bool) {
	if e, ok := s.readMarked(first); ok {
		s.trails = nil
		return e, true
	}
	if first.isComment() || s.trails != nil && s.trails(first) {
		s.drop(1)
		return Entry{}, false
	}
	s.trails = nil
	alone := lineEntry(first, s.rules)
	if alone.Err != nil && !first.tooLong {
		for _, read := range []func(line) (Entry, bool){s.readResult, s.readJSON, s.readDigits, s.readCards} {
			if e, ok := read(first); ok {
				return e, true
			}
		}
	}
	s.drop(1)
	if s.manner == letter && !first.tooLong {
		return s.inLetter(first, alone), true
	}
	return alone, true
}

// peek returns a line ahead, the next being 0. Unless it is to wait, it takes only what a stream has already sent.
func (s *scanner) peek(i int, wait bool) (line, bool) {
	for len(s.ahead) <= i {
		if s.source.done || !wait && s.manner == stream && !s.source.atHand() {
			return line{}, false
		}
		if l := s.source.read(); l.matters() {
			s.ahead = append(s.ahead, l)
		}
	}
	return s.ahead[i], true
}

func (s *scanner) drop(count int) {
	if s.manner == letter {
		for _, l := range s.ahead[:count] {
			s.recent = append(append(s.recent, l.text[max(len(l.text)-longestShortLine, 0):]...), ' ')
		}
		s.recent = s.recent[max(len(s.recent)-longestShortLine, 0):]
	}
	s.ahead = s.ahead[count:]
}

// dealEntry returns the game of some cards whose lines have been dropped, or the fault that they have.
func (s *scanner) dealEntry(at line, cards []game.Card, moves string, isBoard bool, fault *Fault) Entry {
	e := Entry{Line: at.number, kind: gameLine}
	if isBoard {
		e.kind = board
	}
	if fault == nil {
		fault = checkDeck(cards)
	}
	if fault != nil {
		e.Err, e.cards = fault, game.DeckSize
		return e
	}
	deal, _ := game.DealOf(cards) // checked above
	e.Record, e.Err = s.withMoves(deal, moves)
	if isBoard && e.Err == nil && len(e.Record.Moves) == 0 {
		record.MarkAsBoard(&e.Record)
	}
	return e
}
