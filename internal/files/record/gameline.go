package record

import (
	"slices"
	"strings"
	"unicode"

	"harpan/game"
)

const quoteMarks = `"'“”„‘’‚«»‹›`

// unquoted returns a line without the quotes or brackets around it, and the full stop after it.
// Three dots stay, since they say that something is left out.
func unquoted(line string) string {
	const around = quoteMarks + " *_()[]"
	line = strings.Trim(line, around)
	if end := strings.TrimRight(line, ".!?"); !strings.Contains(line[len(end):], "..") {
		line = strings.TrimRight(end, around)
	}
	return line
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func isGameLine(line string) bool {
	_, _, err := game.ParseLine(unquoted(uncommented(line)))
	return err == nil
}

// readGameLine reads a line in the notation. Its faults have the words of [game.ParseLine].
func readGameLine(line string, rules game.Rules) (game.Record, error) {
	line = uncommented(line)
	if len(line) > game.MaxLineSize {
		return game.Record{}, lineTooLarge()
	}
	if plain := unquoted(line); plain != "" {
		line = plain
	}
	dealText, moves, _ := strings.Cut(line, ":")
	deal, err := game.ParseDeal(dealText)
	if err != nil {
		return game.Record{}, dealFault(dealText, err)
	}
	return withMoves(deal, moves, rules)
}

func withMoves(deal game.Deal, text string, rules game.Rules) (game.Record, error) {
	if plain := unquoted(":" + text); plain != "" {
		text = plain[1:]
	}
	moves, err := game.ParseMoves(text)
	if err == nil {
		return dealt(deal, rules, moves), nil
	}
	fault, skipped := &Fault{Cause: NoSuchMove, Count: len(moves) + 1, says: err.Error()}, 0
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		skipped++
		if skipped == fault.Count {
			fault.Item = shortened(word)
			break
		}
	}
	return game.Record{}, fault
}

// dealFault finds the cause of an error from [game.ParseDeal].
func dealFault(text string, err error) error {
	words := strings.FieldsFunc(text[:min(len(text), longestCardLine)], isSeparator)
	joined := strings.Join(words, "")
	cards := make([]game.Card, len(words))
	for i, word := range words {
		cards[i] = cardOf(word)
	}
	bad := slices.Index(cards, game.NoCard)
	fault := &Fault{Cause: NoSuchCard}
	switch {
	case len(words) == 0:
		return err
	case joined == onlyDigits(joined) && len(strings.TrimLeft(joined, "0")) > len("999999999") && (len(words) == 1 || len(words[1]) == 3):
		return longNumber(joined)
	case bad < 0:
		fault = checkDeck(cards)
		if fault == nil {
			return err
		}
	case len(words) > 1 && (bad == 0 && words[0] == onlyDigits(words[0]) || bad == game.DeckSize) && looksLikeMoves(words[max(bad, 1)]):
		fault.Cause = NoColon
	case slices.Max(cards) == game.NoCard:
		return err
	default:
		fault.Item = shortened(words[bad])
	}
	fault.says = err.Error()
	return fault
}

// looksLikeMoves reports whether a line's first word or most of its words are moves.
func looksLikeMoves(line string) bool {
	all, moves := strings.FieldsFunc(unquoted(line[:min(len(line), longestCardLine)]), isSeparator), 0
	for i, word := range all {
		if _, err := game.ParseMoves(word); err == nil {
			moves++
			if i == 0 {
				return true
			}
		}
	}
	return moves > 0 && 2*moves >= len(all)
}
