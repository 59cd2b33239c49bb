package importer

import (
	"fmt"
	"strings"

	"harpan/game"
	"harpan/internal/files/record"
)

// mostMoves are as many as the longest game line holds. More would cost the commands too much memory.
const mostMoves = game.MaxLineSize / len("d ")

func hasMark(text string) bool { return record.FindGame(text) >= 0 || record.FindInvitation(text) >= 0 }

// brokenMark matches the end of a line where wrapping has split a mark. An invitation's includes its deal's start.
var brokenMark = pattern(`(?i)\bharpan(?:\s+game,?|\s+deal(?:\s+[atjqk]\S)?)?\s*$`)

func endsInMark(text string) bool {
	end := text[max(len(text)-64, 0):]
	return strings.ContainsAny(end, "pP") && brokenMark().MatchString(end)
}

// readMarked reads a saved game or an invitation that begins on the first line.
func (s *scanner) readMarked(first line) (Entry, bool) {
	text, count := first.text, 1
	switch {
	case hasMark(text):
	case hasMark(first.raw) && s.hashIsNoComment(first):
		text, _, _ = strings.Cut(first.raw[max(record.FindGame(first.raw), record.FindInvitation(first.raw)):], "#")
	case endsInMark(text):
		const mostWords = 3
		for ; endsInMark(text) && count <= mostWords; count++ {
			next, ok := s.peek(count, true)
			if !ok || hasMark(next.text) {
				break
			}
			text += "\n" + next.text
		}
	}
	gameAt, invitationAt := record.FindGame(text), record.FindInvitation(text)
	switch {
	case gameAt >= 0:
		s.drop(count)
		return s.readSaved(first, text[gameAt:]), true
	case invitationAt >= 0:
		before := string(s.recent) + text[:invitationAt]
		s.drop(count)
		e := s.readInvitation(first, text[invitationAt:], before)
		s.recent = nil
		return e, true
	default:
		return Entry{}, false
	}
}

// hashIsNoComment is for a mark after a "#", as in "Game #3: Harpan game, format 1", or as a heading over the game.
func (s *scanner) hashIsNoComment(l line) bool {
	if !l.isComment() {
		return !isGameLine(l.text)
	}
	next, ok := s.peek(1, true)
	return ok && record.FindGame(l.raw) >= 0 && record.StartsWithField(next.text)
}

func (s *scanner) readSaved(first line, start string) Entry {
	e := Entry{Line: first.number, kind: savedGame}
	text, fits := s.restOf(start, record.HasEndMark, record.MaxSize)
	if fits && !first.tooLong {
		e.Record, e.Err = record.ParseGame(text)
	}
	if !fits || first.tooLong || len(e.Record.Moves) > mostMoves {
		e.Record, e.Err = game.Record{}, gameTooLarge()
	}
	return e
}

func (s *scanner) readInvitation(first line, start, before string) Entry {
	e := Entry{Line: first.number, kind: invitation}
	text, _ := s.restOf(start, func(l string) bool { return strings.Contains(l, ")") }, longestShortLine)
	e.Record, e.Err = record.ParseInvitation(text[:min(len(text), longestShortLine)])
	if at := record.FindLastResult(before); at >= 0 && e.Err == nil && s.manner == letter {
		if result, ok := record.ParseResult(before[at:], e.Record.Rules.Scoring); ok {
			record.SetRival(&e.Record.Facts, result)
		} else {
			e.Record, e.Err = game.Record{}, changedResult()
		}
	}
	return e
}

// restOf adds to the start of a marked game the lines up to its last. One that is cut off ends where the next game begins.
func (s *scanner) restOf(start string, isLast func(string) bool, limit int) (text string, fits bool) {
	var all strings.Builder
	all.WriteString(start)
	fits, endsAhead := true, false
	for ended := isLast(start); !ended; {
		l, ok := s.peek(0, true)
		if !ok || record.FindGame(l.text) >= 0 {
			break
		}
		// Wrapping may have left a number on a line of its own.
		if !endsAhead && standsAlone(l) {
			endsAhead = s.endsAhead(isLast)
			if !endsAhead {
				break
			}
		}
		fits = fits && !l.tooLong && all.Len()+len(l.text) < limit
		if fits {
			all.WriteByte('\n')
			all.WriteString(l.text)
		}
		s.drop(1)
		ended = isLast(l.text)
	}
	return all.String(), fits
}

// standsAlone reports whether a line begins another game. "53" does not, being a move.
func standsAlone(l line) bool {
	return record.FindInvitation(l.text) >= 0 || isGameLine(l.text) && !isMoves(l.text)
}

// endsAhead reports whether a last line has been sent, fairly near and before the next mark.
func (s *scanner) endsAhead(isLast func(string) bool) bool {
	const mostLines = 10_000
	for i, size := 0, 0; i < mostLines && size < record.MaxSize; i++ {
		l, ok := s.peek(i, false)
		if !ok || hasMark(l.text) {
			return false
		}
		if isLast(l.text) {
			return true
		}
		size += len(l.raw)
	}
	return false
}

// readResult passes over a result's greeting and figures, to the invitation that ends it.
func (s *scanner) readResult(first line) (Entry, bool) {
	// Wrapping may have added lines, but nobody waits for more than a result has.
	const writtenLines, mostLines = 3, 8
	hasFigures := record.FindLastResult(first.start()) >= 0
	if !hasFigures && !record.IsGreeting(first.text) {
		return Entry{}, false
	}
	count := 1
	for i := 1; i < mostLines; i++ {
		l, ok := s.peek(i, i == count && i < writtenLines)
		if !ok || isGameLine(l.text) {
			break
		}
		if record.FindInvitation(l.text) >= 0 {
			s.drop(i)
			return s.readMarked(l)
		}
		if !hasFigures && record.FindLastResult(l.start()) >= 0 {
			hasFigures, count = true, i+1
		}
	}
	if !hasFigures {
		return Entry{}, false
	}
	s.drop(count)
	return Entry{Line: first.number, kind: invitation, Err: fmt.Errorf("%w: the result's last line, which names the deal, is missing", record.ErrCutOff)}, true
}
