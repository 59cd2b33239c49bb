package record

import (
	"strings"

	"harpan/game"
)

// maxSearched keeps the answer quick when a whole book is pasted by mistake.
const maxSearched = 256 << 10

var (
	// numberWithMoves finds where a game line begins, after any words that introduce it.
	numberWithMoves = pattern(`(?i)^(?:\s*|.*[\pL:!?.]\s+)[(\[*_]*(\d[\d ,]*:\s*(?:d|[w1-7cdhs][1-7f](?:x\d+)?)(?:[\s,.!?)\]*_].*)?)$`)
	// bareNumber is a deal number alone, or after a word for it in either language.
	bareNumber = pattern(`(?i)^\s*(?:(?:deal|giv)\s*(?:number|nummer|no\.?|nr\.?)?:?\s*)?(\d[\d ,]*(?::\s*)?)$`)
	// namedNumber is one that is too long for us, after a word that other programs use.
	namedNumber = pattern(`(?i)\b(?:game|deal|seed|giv|spel|number|nummer)\W{0,4}(\d{10,})`)
	// quoteEnds are where a game line may begin or end within a sentence. An apostrophe within a word is none.
	quoteEnds        = pattern(`["“”„«»‹›]|(?:^|\s)['‘’]|['‘’](?:[\s.,!?]|$)`)
	sentenceEnd      = pattern(`([^.])[.!?]\s.*`)
	movesLabel       = pattern(`(?i)^\s*(?:moves|drag)?\s*:`)
	startsWithNumber = pattern(`^\s*\d+\s`)
)

// numberedLines returns the game lines with a deal number in a text, though
// they be wrapped or stand within sentences, and the deal numbers that stand alone.
func numberedLines(lines []string) (games, numbers []string) {
	for i := 0; i < len(lines); i++ {
		pieces := quoteEnds().Split(lines[i], -1)
		if m := bareNumber().FindStringSubmatch(unquoted(lines[i])); m != nil {
			pieces = m[1:]
		}
		last := len(pieces) - 1
		for last > 0 && isBlank(pieces[last]) {
			last--
		}
		for j, piece := range pieces {
			start, ok := gameLineStart(piece, len(pieces) == 1)
			if !ok {
				continue
			}
			following := lines[i+1:]
			if j < last {
				following = nil
			}
			line, taken := unwrap(start, following)
			i += taken
			if bareNumber().MatchString(line) {
				numbers = append(numbers, line)
			} else {
				games = append(games, line)
			}
		}
	}
	return games, numbers
}

func gameLineStart(text string, wholeLine bool) (string, bool) {
	if m := bareNumber().FindStringSubmatch(text); m != nil {
		return m[1], wholeLine
	}
	if m := numberWithMoves().FindStringSubmatch(text); m != nil && !timeOfDay().MatchString(m[1]) {
		return m[1], true
	}
	// A line that begins as a game line is one, so that its fault is named.
	number, _, hasMoves := strings.Cut(text, ":")
	return text, hasMoves && strings.Trim(number, "0123456789 ") == "" && !isBlank(number) && !timeOfDay().MatchString(text)
}

// unwrap adds to the start of a game line those of the following lines that
// go on with it, and says how many they are. It leaves out any sentence after the moves.
func unwrap(start string, following []string) (string, int) {
	parts, inMoves := []string{start}, strings.Contains(start, ":")
	for _, next := range following {
		hasColon := strings.Contains(next, ":")
		// Moves without their colon are taken too: they are an error, not a game with no moves.
		if (hasColon || !looksLikeMoves(next)) && (inMoves || !strings.HasPrefix(strings.TrimSpace(next), ":")) {
			break
		}
		parts, inMoves = append(parts, next), inMoves || hasColon
	}
	line := strings.Join(parts, " ")
	for _, end := range [][]int{quoteEnds().FindStringIndex(line), sentenceEnd().FindStringSubmatchIndex(line)} {
		if end == nil {
			continue
		}
		if at := end[len(end)/4*3]; at < len(line) && !looksLikeMoves(strings.TrimLeft(line[at:], quoteMarks+".!?, ")) {
			line = line[:at]
		}
	}
	return line, len(parts) - 1
}

// withFollowingMoves adds to a deal that was given as cards the moves that wrapping has put on later lines.
func withFollowingMoves(e Entry, lines []textLine, rules game.Rules) Entry {
	last := e.cards[len(e.cards)-1]
	deal, _, fault := layOut(e.cards)
	if fault != nil {
		return e
	}
	var following []string
	for _, l := range lines {
		if text := uncommented(l.text); l.number > last.number && !isBlank(text) {
			following = append(following, text)
		}
	}
	if last.moves == "" && len(following) > 0 && IsBoard(e.Record) {
		// A solver's own moves under a board are not ours to read.
		text := movesLabel().ReplaceAllString(following[0], "")
		if moves, err := game.ParseMoves(unquoted(text)); strings.HasPrefix(strings.TrimSpace(following[0]), ":") ||
			err == nil && (len(moves) > 1 || text != following[0] && !isGameLine(text)) {
			following[0] = ": " + text
		} else {
			return e
		}
	}
	if line, _ := unwrap(deal.String()+" "+last.moves, following); strings.TrimSpace(line) != deal.String() {
		e.Record, e.Err = readGameLine(line, rules)
	}
	return e
}
