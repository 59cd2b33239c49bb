package importer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"harpan/game"
	"harpan/internal/files/record"
)

const quoteMarks = `"'“”„‘’‚«»‹›`

// unquoted returns a line without the quotes or brackets around it, and the full stop after it.
// Three dots stay, since they say that something is left out.
func unquoted(text string) string {
	const around = quoteMarks + " *_()[]"
	text = strings.Trim(text, around)
	if end := strings.TrimRight(text, ".!?"); !strings.Contains(text[len(end):], "..") {
		text = strings.TrimRight(end, around)
	}
	return text
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// firstWords are enough to tell what a line is.
func firstWords(text string) []string {
	return strings.FieldsFunc(text[:min(len(text), longestShortLine)], isSeparator)
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isGameLine(text string) bool {
	deal, moves, _ := strings.Cut(unquoted(text), ":")
	// A saved game asks this of each of its lines, which may be millions.
	if deal == "" || len(deal) > longestShortLine || !unicode.IsDigit(rune(deal[0])) && len(deal) < 2*game.DeckSize {
		return false
	}
	_, err := game.ParseDeal(deal)
	return err == nil && isMoves(moves)
}

func isMoves(text string) bool {
	_, err := game.ParseMoves(text)
	return err == nil
}

// hasLetteredMove tells moves from a score or a telephone number, whose parts may be moves too: "45 67".
func hasLetteredMove(text string) bool {
	return slices.ContainsFunc(firstWords(unquoted(text)), func(word string) bool { return !isDigits(word) && isMoves(word) })
}

// looksLikeMoves reports whether the words are several moves, or half of them are and one has a letter.
func looksLikeMoves(text string) bool {
	words := firstWords(unquoted(text))
	moves := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !isMoves(word) }))
	return moves > 1 && moves == len(words) || 2*moves >= len(words) && hasLetteredMove(text)
}

// timeOrScore matches what is as likely a chat's time stamp as a deal and a move.
var timeOrScore = pattern(`^\d\d? *: *\d\d$`)

// lineEntry reads a line by itself.
func lineEntry(l line, rules game.Rules) Entry {
	e := Entry{Line: l.number, kind: gameLine}
	if l.tooLong {
		e.Err = lineTooLarge()
		return e
	}
	e.Record, e.Err = readGameLine(l.text, rules)
	text := unquoted(l.start())
	deal, moves, _ := strings.Cut(text, ":")
	isNumbered := isDigits(strings.Join(firstWords(deal), ""))
	switch {
	case e.Err == nil && isNumbered && (len(e.Record.Moves) == 0 || timeOrScore().MatchString(text)):
		e.kind = number
	case e.Err == nil || isNumbered && looksLikeMoves(moves):
	default:
		e.kind, e.text = talk, l.start()
	}
	return e
}

// readGameLine reads a line in the notation. Its faults have the words of [game.ParseLine].
func readGameLine(text string, rules game.Rules) (game.Record, error) {
	if len(text) > game.MaxLineSize {
		return game.Record{}, lineTooLarge()
	}
	if plain := unquoted(text); plain != "" {
		text = plain
	}
	dealText, moves, _ := strings.Cut(text, ":")
	deal, err := game.ParseDeal(dealText)
	if err != nil {
		return game.Record{}, dealFault(dealText, err)
	}
	return readMoves(deal, moves, rules)
}

// dealFault finds the cause of an error from [game.ParseDeal]. Faults among cards are the boards' to find.
func dealFault(text string, err error) error {
	words := firstWords(text)
	joined := strings.Join(words, "")
	switch {
	case isDigits(joined) && len(strings.TrimLeft(joined, "0")) > len("999999999") && (len(words) == 1 || len(words[1]) == 3):
		return longNumber(joined)
	case len(words) < 2:
		return err
	case isDigits(words[0]) && isMoves(words[1]):
		return &Fault{Cause: NoColon, says: err.Error()}
	case !slices.ContainsFunc(words, func(word string) bool { return cardOf(word) != game.NoCard }):
		return fmt.Errorf("%w: a game line begins with a deal number or 52 cards, and not with %q", record.ErrNoGame, shortened(strings.Join(words, " ")))
	default:
		return err
	}
}

func readMoves(deal game.Deal, text string, rules game.Rules) (game.Record, error) {
	if len(text) > game.MaxLineSize {
		return game.Record{}, lineTooLarge()
	}
	text = strings.TrimPrefix(unquoted(":"+text), ":")
	moves, err := game.ParseMoves(text)
	if err == nil {
		return record.Chosen(deal, rules, moves), nil
	}
	fault := &Fault{Cause: NoSuchMove, Count: len(moves) + 1, says: err.Error()}
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if !isMoves(word) {
			fault.Item = shortened(word)
			break
		}
	}
	return game.Record{}, fault
}
