package record

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"harpan/game"
)

// anyHeading matches a game's first line, also where its version is missing.
var anyHeading = regexp.MustCompile(`(?i)harpan\s+game,?\s+format\b(?:\s+([1-9]\d{0,8})\b)?`)

// FindGame returns where the first saved game in a text begins, or -1.
func FindGame(text string) int { return index(anyHeading, text) }

// index is for the marks that begin with "Harpan".
func index(mark *regexp.Regexp, text string) int {
	if !strings.ContainsAny(text, "pP") { // no list of moves has one, and the search is slow
		return -1
	}
	if at := mark.FindStringIndex(text); at != nil {
		return at[0]
	}
	return -1
}

// ParseGame reads the first saved game in a text, however long it is. The id is
// empty if the text has none. Whether the moves are legal is left to [game.Resume].
func ParseGame(text string) (game.Record, error) {
	text = cleaned(text)
	start := FindGame(text)
	if start < 0 {
		return game.Record{}, ErrNoGame
	}
	r, _, err := cutGame(text[start:])
	return r, err
}

// ParseGames is like [ParseGame] for a text that holds one or more saved games, and nothing else.
func ParseGames(text string) ([]game.Record, error) {
	var games []game.Record
	for rest := strings.TrimSpace(cleaned(text)); rest != "" || games == nil; {
		if FindGame(rest) != 0 {
			return nil, ErrNoGame
		}
		r, after, err := cutGame(rest)
		if err != nil {
			return nil, err
		}
		games, rest = append(games, r), strings.TrimSpace(after)
	}
	return games, nil
}

// cutGame reads the game that a text begins with, and returns what follows its end mark.
func cutGame(text string) (r game.Record, rest string, err error) {
	head := anyHeading.FindStringSubmatch(text)
	// A later format may end in another way.
	if err := checkVersion(head[1]); err != nil {
		return r, "", err
	}
	body, rest, ended := cutAtEndMark(text[len(head[0]):])
	switch {
	case !ended || FindGame(body) >= 0:
		return r, "", fmt.Errorf("%w: its last line, %q, is missing", ErrCutOff, endMark)
	case head[1] == "":
		return r, "", fmt.Errorf("the game's first line should be \"%s%d\"", heading, Version)
	}
	r, err = readMended(body, readFields)
	return r, rest, err
}

// readMended reads a text as it stands or, failing that, as broken within its words.
func readMended(body string, read func(string) (game.Record, error)) (game.Record, error) {
	r, err := read(body)
	if err != nil {
		if mended, gluedErr := read(glued(body)); gluedErr == nil {
			return mended, nil
		}
	}
	return r, err
}

func checkVersion(digits string) error {
	if n, _ := strconv.Atoi(digits); n > Version { // at most nine digits, or none
		return fmt.Errorf("%w: the game has format %d, and this version reads up to %d", ErrNewerVersion, n, Version)
	}
	return nil
}

// glued joins lines that were broken at a fixed width, even within a word.
func glued(body string) string {
	var text strings.Builder
	text.Grow(len(body))
	for line := range strings.SplitSeq(body, "\n") {
		first, _, _ := strings.Cut(line, " ")
		if _, _, isKey := cutKey(first); isKey {
			text.WriteByte(' ')
		}
		text.WriteString(line)
	}
	return text.String()
}

// readFields reads what stands between a game's first line and its end mark.
func readFields(body string) (game.Record, error) {
	var d draft
	var unknown strings.Builder
	seen := map[string]bool{}
	for p := range pairs(body) {
		switch {
		case p.key == "":
			return game.Record{}, fmt.Errorf("%.24q follows the game's first line, and has no key", p.value)
		case fieldsByKey[p.key] == nil:
			p.writeTo(&unknown)
		case seen[p.key]:
			return game.Record{}, fmt.Errorf("the game has two %q lines", p.key)
		default:
			seen[p.key] = true
			if err := d.set(p); err != nil {
				return game.Record{}, err
			}
		}
	}
	for _, f := range fields {
		if f.required && !seen[f.key] {
			return game.Record{}, fmt.Errorf("%w: its %q line is missing", ErrCutOff, f.key)
		}
	}
	if err := d.check(); err != nil {
		return game.Record{}, err
	}
	d.Unknown = unknown.String()
	return d.Record, nil
}
