package record

import (
	"bufio"
	"io"
	"slices"
	"strings"

	"harpan/game"
)

// gatherer collects the lines of something that takes several.
type gatherer interface {
	// take reports whether the next line belongs, and then keeps it.
	take(textLine) bool
	state() state
	// finish returns what the lines came to, and those of them that are to be read anew.
	finish() ([]Entry, []textLine)
	// trails reports whether a line after the finish is only the rest of the same thing.
	trails(textLine) bool
}

type state uint8

const (
	// unsure lines may go on, but are not waited for: whoever sent them may be waiting for the answer.
	unsure state = iota
	begun
	whole
)

// Scanner reads game lines, boards, saved games and invitations from a stream,
// each as soon as it is complete. It skips blank lines and comments.
type Scanner struct {
	lines    lineReader
	fallback game.Rules
	// patient is true if the next line is never long in coming.
	patient bool
	// inLetter is true if lines of talk are passed over.
	inLetter bool

	again          []textLine
	open, finished gatherer
	// talk is the end of the last line if that was no game: wrapping may have split a game's first words.
	talk string
	// comment is the last line if that was a comment, which may be a game's heading.
	comment textLine
	ready   []Entry
	entry   Entry
}

// NewScanner reads from r, which it passes through [Decode]. Game lines and boards get the fallback rules.
func NewScanner(r io.Reader, fallback game.Rules) *Scanner { return scanText(Decode(r), fallback) }

func scanText(text io.Reader, fallback game.Rules) *Scanner {
	return &Scanner{lines: lineReader{source: bufio.NewReaderSize(text, 1<<16)}, fallback: fallback}
}

// Scan goes on to the next entry, and reports whether there is one.
func (s *Scanner) Scan() bool {
	for len(s.ready) == 0 {
		switch {
		case len(s.again) > 0:
			line := s.again[0]
			s.again = s.again[1:]
			s.take(line)
		case s.open != nil && (s.lines.done || !s.patient && s.open.state() == unsure && !s.lines.atHand()):
			s.finish()
		case s.lines.done:
			return false
		default:
			s.read()
		}
		if s.inLetter {
			s.ready = slices.DeleteFunc(s.ready, func(e Entry) bool { return e.kind <= sentence })
		}
	}
	s.entry, s.ready = s.ready[0], s.ready[1:]
	return true
}

// Entry returns what Scan came to.
func (s *Scanner) Entry() Entry { return s.entry }

// Err returns the error, if any, with which reading the stream failed.
func (s *Scanner) Err() error { return s.lines.err }

func (s *Scanner) read() {
	line := s.lines.read()
	if line.number == 1 {
		if fault := foreignStart(line.text); fault != nil {
			s.ready, s.lines.done = []Entry{{Line: 1, Err: fault, kind: wholeBoard}}, true
			return
		}
	}
	if line.tooLong {
		line.text = line.text[:min(len(line.text), longestCardLine)]
	}
	line.text = tidy(line.text)
	s.take(line)
}

func (s *Scanner) take(line textLine) {
	text := visible(line.text)
	if isBlank(text) && !line.tooLong && !s.takesBacks(line) {
		if !isBlank(line.text) {
			s.comment = line
		}
		return
	}
	saved := s.openSaved(line, text)
	if _, inResult := s.open.(*resultRun); inResult && saved != nil {
		s.open = nil
	}
	if s.open != nil {
		if saved == nil && s.offer(line) {
			return
		}
		s.again = slices.Insert(s.again, 0, line)
		s.finish()
		return
	}
	s.talk, s.comment = "", textLine{}
	if saved == nil && s.finished != nil && s.finished.trails(line) {
		return
	}
	s.open, s.finished = saved, nil
	if saved == nil {
		s.begin(line)
	}
	if s.open != nil && s.open.state() == whole {
		s.finish()
	}
}

// takesBacks reports whether a line that begins with ## is a column with hidden cards, and no comment.
func (s *Scanner) takesBacks(line textLine) bool {
	if _, inBoard := s.open.(*cardRun); !inBoard || !strings.HasPrefix(strings.TrimSpace(line.text), "## ") {
		return false
	}
	l, ok := readCardLine(line)
	return ok && l.stray == "" && setOf(spotsOf(l.piles)) != 0
}

func (s *Scanner) offer(line textLine) bool {
	if _, isSaved := s.open.(*savedRun); line.tooLong && !isSaved || !s.open.take(line) {
		return false
	}
	if s.open.state() == whole {
		s.finish()
	}
	return true
}

// openSaved returns nil unless a saved game or an invitation begins on the line.
func (s *Scanner) openSaved(line textLine, text string) gatherer {
	if b, rest := openBlock(s.talk + text); b != nil {
		line.text = rest
		return newSavedRun(b, line, s.fallback)
	}
	if b, rest := openBlock(s.comment.text); b != nil && !b.invitation && s.open == nil && startsWithField(text) {
		r := newSavedRun(b, textLine{text: rest, number: s.comment.number}, s.fallback)
		r.take(line)
		return r
	}
	return nil
}

// begin answers a line, or else opens what it begins.
func (s *Scanner) begin(line textLine) {
	if line.tooLong {
		s.ready = append(s.ready, Entry{Line: line.number, Err: lineTooLarge(), kind: gameLine})
		return
	}
	e := lineEntry(line, s.fallback)
	if e.Err != nil {
		text := uncommented(line.text)
		s.talk = text[max(len(text)-2*len(heading), 0):] + " "
		for _, open := range []func(textLine, game.Rules) gatherer{openXML, openJSON, openResult, openDigits, openCards} {
			s.open = open(line, s.fallback)
			if s.open != nil {
				return
			}
		}
	}
	s.ready = append(s.ready, e)
}

func (s *Scanner) finish() {
	entries, again := s.open.finish()
	s.finished = s.open
	if len(again) > 0 {
		s.finished, s.talk = nil, ""
	}
	s.ready, s.again, s.open = append(s.ready, entries...), append(again, s.again...), nil
}
