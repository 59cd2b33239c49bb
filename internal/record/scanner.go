package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"

	"harpan/game"
)

// Entry is a game from a stream, or the reason why it cannot be read.
type Entry struct {
	// Line is the number, from 1, of the line where the game begins.
	Line   int
	Record game.Record
	// OwnRules is true for a saved game or an invitation, and false for a game line.
	OwnRules bool
	// Err names the cause, but not the line.
	Err error
}

// Scanner reads game lines, saved games and invitations from a stream, each as
// soon as it is complete. It skips blank lines and comments.
type Scanner struct {
	source   *bufio.Reader
	fallback game.Rules
	line     int
	afterCR  bool
	done     bool
	err      error

	// prose is the end of the last line if that was no game line: wrapping may have split a game's first words.
	prose     string
	open      *block
	openLines []int // the numbers of its lines
	ready     []Entry
	entry     Entry
}

// NewScanner reads from r, which it passes through [Decode]. Game lines get the fallback rules.
func NewScanner(r io.Reader, fallback game.Rules) *Scanner {
	return &Scanner{source: bufio.NewReaderSize(Decode(r), 1<<16), fallback: fallback}
}

// Scan goes on to the next entry, and reports whether there is one.
func (s *Scanner) Scan() bool {
	for len(s.ready) == 0 && !s.done {
		line, tooLong := s.readLine()
		if tooLong {
			s.abandon(nil)
			s.ready = append(s.ready, Entry{Line: s.line, Err: tooLarge("a line", game.MaxLineSize)})
		} else {
			s.take(uncommented(tidy(line)))
		}
		if s.done {
			s.abandon(nil)
		}
	}
	if len(s.ready) == 0 {
		return false
	}
	s.entry, s.ready = s.ready[0], s.ready[1:]
	return true
}

// Entry returns what Scan came to.
func (s *Scanner) Entry() Entry { return s.entry }

// Err returns the error, if any, with which reading the stream failed.
func (s *Scanner) Err() error { return s.err }

// readLine reads up to LF, CR or CRLF. It holds no more of a line than the limit.
func (s *Scanner) readLine() (text string, tooLong bool) {
	s.line++
	var line []byte
	for {
		if _, err := s.source.Peek(1); err != nil {
			if s.done = true; !errors.Is(err, io.EOF) {
				s.err, line = err, nil // half a line could pass for a whole one
			}
			return string(line), tooLong
		}
		chunk, _ := s.source.Peek(s.source.Buffered()) // what is buffered can be had
		if s.afterCR && chunk[0] == '\n' {
			chunk = chunk[1:]
			_, _ = s.source.Discard(1)
		}
		end := bytes.IndexAny(chunk, "\r\n")
		s.afterCR = end >= 0 && chunk[end] == '\r'
		if end >= 0 {
			chunk = chunk[:end]
		}
		if tooLong = tooLong || len(line)+len(chunk) > game.MaxLineSize; !tooLong {
			line = append(line, chunk...)
		}
		if end >= 0 {
			_, _ = s.source.Discard(end + 1)
			return string(line), tooLong
		}
		_, _ = s.source.Discard(len(chunk))
	}
}

func (s *Scanner) take(line string) {
	if isBlank(line) {
		return
	}
	if b, rest := openBlock(s.prose + line); b != nil {
		s.abandon(nil)
		s.open, line = b, rest
	}
	if s.prose = ""; s.open == nil {
		e := s.gameLine(line, s.line)
		if s.ready = append(s.ready, e); e.Err != nil {
			s.prose = line[max(len(line)-2*len(heading), 0):] + " "
		}
		return
	}
	s.openLines = append(s.openLines, s.line)
	switch {
	case s.open.add(line):
		r, err := s.open.read()
		s.ready = append(s.ready, Entry{Line: s.openLines[0], Record: r, OwnRules: true, Err: err})
		s.open, s.openLines = nil, nil
	case s.open.size > MaxSize:
		s.abandon(tooLarge("a game", MaxSize))
	}
}

func (s *Scanner) gameLine(line string, number int) Entry {
	r, err := readGameLine(line, s.fallback)
	return Entry{Line: number, Record: r, Err: err}
}

// abandon gives up a block that never ended, for the given reason or as cut
// off, and goes on with the game lines that it swallowed.
func (s *Scanner) abandon(reason error) {
	if s.open == nil {
		return
	}
	if reason == nil {
		reason = s.open.unfinished()
	}
	s.ready = append(s.ready, Entry{Line: s.openLines[0], OwnRules: true, Err: reason})
	isGameLine := func(line string) bool {
		_, _, lineErr := game.ParseLine(line)
		_, movesErr := game.ParseMoves(line)
		return lineErr == nil && movesErr != nil
	}
	if first := slices.IndexFunc(s.open.lines, isGameLine); first >= 0 {
		for i := first; i < len(s.open.lines); i++ {
			s.ready = append(s.ready, s.gameLine(s.open.lines[i], s.openLines[i]))
		}
	}
	s.open, s.openLines = nil, nil
}
