package importer

import (
	"strings"
	"unicode"

	"harpan/game"
	"harpan/internal/files/record"
)

var (
	// withinSentence finds a game line after the words that introduce it.
	withinSentence = pattern(`(?:^|[\s(\[*_` + quoteMarks + `])((?:\d{1,3}(?:[ ,]\d{3})+|\d+) *:.*)`)
	// movesEnd matches the closing quote or the full stop after which a sentence may go on.
	movesEnd = pattern(`[\pL\d](?:[` + quoteMarks + `][.,!?]?|[.!?])\s`)
)

// inLetter reads a line again, now that it has been dropped: a game line may begin within it, and go on below.
func (s *scanner) inLetter(first line, alone Entry) Entry {
	text, e := first.text, alone
	if alone.kind == talk {
		start := withinSentence().FindStringSubmatchIndex(first.start())
		if start == nil {
			return alone
		}
		text = first.text[start[2]:]
		// "Half time 3: 21" has the shape too, so within a sentence the moves must have a letter.
		_, moves, _ := strings.Cut(text, ":")
		moves, _ = cutSentence(moves)
		if !looksLikeMoves(moves) || !hasLetteredMove(moves) {
			return alone
		}
	}
	dealText, moves, hasColon := strings.Cut(text, ":")
	deal, err := game.ParseDeal(unquoted(dealText))
	if err != nil {
		return alone
	}
	if hasColon {
		moves = ":" + moves
	}
	e.Record, e.Err = s.withMoves(deal, moves)
	if e.kind == talk || e.Err != nil || len(e.Record.Moves) > len(alone.Record.Moves) {
		e.kind = gameLine
	}
	return e
}

// withMoves returns the game of a deal whose lines have been dropped. Its moves are given from their colon on, if it has any.
func (s *scanner) withMoves(deal game.Deal, moves string) (game.Record, error) {
	if s.manner != letter {
		return readMoves(deal, strings.TrimPrefix(moves, ":"), s.rules)
	}
	if next, ok := s.peek(0, true); ok && moves == "" {
		// Wrapping may have put the colon below, and under a board it may follow a word such as "Moves".
		before, after, hasColon := strings.Cut(next.text, ":")
		switch {
		case hasColon && (strings.TrimSpace(before) == "" || !isGameLine(next.text) && isMoves(unquoted(after)) && hasLetteredMove(after)):
			moves = ":" + after
			s.drop(1)
		case isMoves(unquoted(next.text)) && looksLikeMoves(next.text):
			s.drop(1)
			return game.Record{}, noColon()
		default:
			return record.Chosen(deal, s.rules, nil), nil
		}
	}
	moves, ended := cutSentence(strings.TrimPrefix(moves, ":"))
	if !ended {
		moves, _ = cutSentence(moves + s.wrappedMoves())
	}
	return readMoves(deal, moves, s.rules)
}

// cutSentence leaves out a sentence that follows the moves, and reports whether there was one.
func cutSentence(moves string) (string, bool) {
	at := movesEnd().FindStringIndex(moves)
	if at == nil || strings.TrimSpace(moves[at[1]:]) == "" || looksLikeMoves(moves[at[1]:]) {
		return moves, false
	}
	return moves[:at[1]], true
}

// wrappedMoves drops and returns the lines ahead up to the last that has moves.
// A stray line between them comes along, so that it is named and no move is lost.
func (s *scanner) wrappedMoves() string {
	const mostStrays = 3
	var text strings.Builder
	for strays := 0; strays <= mostStrays; strays++ {
		l, ok := s.peek(strays, true)
		if !ok || beginsAnotherGame(l) {
			break
		}
		if looksLikeMoves(l.text) || strays == 0 && beginsLikeAMove(l.text) {
			for _, l := range s.ahead[:strays+1] {
				text.WriteString(" " + l.text)
			}
			s.drop(strays + 1)
			strays = -1
		}
	}
	return text.String()
}

func beginsAnotherGame(l line) bool {
	p, _ := readPile(l, cardOf)
	return hasMark(l.raw) || len(p.cards) >= game.Columns ||
		withinSentence().MatchString(l.start()) && !timeOrScore().MatchString(strings.TrimSpace(l.text))
}

// beginsLikeAMove is true also of a misspelt one, such as w9.
func beginsLikeAMove(text string) bool {
	words := firstWords(unquoted(text))
	if len(words) == 0 {
		return false
	}
	first := words[0]
	return isMoves(first) || len(first) <= len("37x12") && strings.ContainsFunc(first, unicode.IsDigit) && strings.ContainsFunc(first, unicode.IsLetter)
}
