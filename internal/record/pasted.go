package record

import (
	"fmt"
	"regexp"
	"strings"

	"harpan/game"
)

// maxSearched keeps the answer quick when a whole book is pasted by mistake.
const maxSearched = 256 << 10

const cardPattern = `(?:10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤]\x{fe0f}?`

var (
	// withMoves and withCards find where a game line begins, after any words that introduce it.
	withMoves = regexp.MustCompile(`(?i)^(?:\s*|.*[\pL:!?.]\s+)(\d[\d ,]*:\s*(?:d|[w1-7cdhs][1-7f](?:x\d+)?)(?:[\s,].*)?)$`)
	withCards = regexp.MustCompile(`(?i)(?:^|\s)((?:` + cardPattern + `[\s,]+){2}` + cardPattern + `(?:[\s,:].*)?)$`)
	// bareNumber is a deal number alone, or after a word for it in either language.
	bareNumber = regexp.MustCompile(`(?i)^\s*(?:(?:deal|giv)\s*(?:number|nummer|no\.?|nr\.?)?:?\s*)?(\d[\d ,]*(?::\s*)?)$`)
	// firstCards are too few to tell from words, unless they are in capitals and more follow on the next line.
	firstCards = regexp.MustCompile(`(?:\b[2-9ATJQK][CDHS][\s,]*){1,2}$`)

	startsWithCard   = regexp.MustCompile(`(?i)^\s*` + cardPattern + `(?:[\s,:]|$)`)
	startsWithNumber = regexp.MustCompile(`^\s*\d+\s`)
	// timeOfDay is a chat's time stamp, which could pass for a deal and a move.
	timeOfDay = regexp.MustCompile(`^\d\d?:\d\d\b`)
)

// findGameLine reads the one game line in a text, though it be wrapped.
func findGameLine(lines []string, rules game.Rules) (game.Record, error) {
	if len(lines) == 1 {
		// A number that something follows is most likely a game line with a fault to name.
		if r, err := readGameLine(lines[0], rules); err == nil || startsWithNumber.MatchString(lines[0]) {
			return r, err
		}
	}
	size := 0
	for _, line := range lines {
		size += len(line)
	}
	if size > maxSearched {
		return game.Record{}, fmt.Errorf("%w: a game line is looked for only in texts of up to %d bytes", ErrNoGame, maxSearched)
	}
	var games, numbers []string
	for i := 0; i < len(lines); i++ {
		start, ok := gameLineStart(lines[i])
		if !ok && i+1 < len(lines) && startsWithCard.MatchString(lines[i+1]) {
			start = firstCards.FindString(lines[i])
			ok = start != ""
		}
		if !ok {
			continue
		}
		line, taken := unwrap(start, lines[i+1:])
		if i += taken; bareNumber.MatchString(line) {
			numbers = append(numbers, line)
		} else {
			games = append(games, line)
		}
	}
	if len(games) == 0 { // beside a game, a number is more likely a postcode
		games = numbers
	}
	switch {
	case len(games) > 1:
		return game.Record{}, ErrSeveralGames
	case len(games) == 0:
		return game.Record{}, ErrNoGame
	}
	return readGameLine(games[0], rules)
}

func readGameLine(line string, rules game.Rules) (game.Record, error) {
	deal, moves, err := game.ParseLine(line)
	if err != nil {
		return game.Record{}, err
	}
	return dealt(deal, rules, moves), nil
}

func gameLineStart(line string) (string, bool) {
	for _, pattern := range []*regexp.Regexp{bareNumber, withCards, withMoves} {
		if m := pattern.FindStringSubmatch(line); m != nil && !timeOfDay.MatchString(m[1]) {
			return m[1], true
		}
	}
	// A line that begins as a game line is one, so that its fault is named.
	number, _, hasMoves := strings.Cut(line, ":")
	return line, hasMoves && strings.Trim(number, "0123456789 ") == "" && !isBlank(number) && !timeOfDay.MatchString(strings.TrimSpace(line))
}

// unwrap adds to the start of a game line those of the following lines that
// go on with it, and says how many they are.
func unwrap(start string, following []string) (string, int) {
	parts := []string{start}
	inMoves, inCards := strings.Contains(start, ":"), startsWithCard.MatchString(start)
	for _, next := range following {
		hasColon := strings.Contains(next, ":")
		goesOn := strings.HasPrefix(strings.TrimSpace(next), ":") || inCards && startsWithCard.MatchString(next)
		if inMoves {
			goesOn = !hasColon && looksLikeMoves(next)
		} else if !goesOn && !hasColon && looksLikeMoves(next) {
			goesOn = true // moves without their colon: an error, not a game with no moves
		}
		if !goesOn {
			break
		}
		parts, inMoves = append(parts, next), inMoves || hasColon
	}
	return strings.Join(parts, " "), len(parts) - 1
}

// looksLikeMoves reports whether a line's first word or most of its words are moves.
func looksLikeMoves(line string) bool {
	all, moves := strings.Fields(line), 0
	for i, word := range all {
		if _, err := game.ParseMoves(word); err == nil {
			if moves++; i == 0 {
				return true
			}
		}
	}
	return moves > 0 && 2*moves >= len(all)
}
