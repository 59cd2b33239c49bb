package record

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"harpan/game"
)

// Read is like [Parse] for a file. It reads no more of it than a game can need.
func Read(r io.Reader, fallback game.Rules) (game.Record, error) {
	text, err := io.ReadAll(io.LimitReader(Decode(r), MaxSize+1))
	if err != nil {
		return game.Record{}, err
	}
	return Parse(string(text), fallback)
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// Parse finds the game in a text that may have passed through a chat or an
// e-mail: the first saved game or invitation, or else a game line, which gets
// the fallback rules. A game without an id gets a new one. Whether the moves
// are legal is left to [game.Resume].
func Parse(text string, fallback game.Rules) (game.Record, error) {
	if len(text) > MaxSize {
		return game.Record{}, tooLarge("a game", MaxSize)
	}
	var lines []string
	for line := range strings.SplitSeq(lineBreaks.Replace(text), "\n") {
		if line = uncommented(tidy(line)); !isBlank(line) {
			lines = append(lines, line)
		}
	}
	r, err := find(lines, fallback)
	if err == nil && r.ID == "" {
		r.ID = game.NewID()
	}
	return r, err
}

func find(lines []string, fallback game.Rules) (game.Record, error) {
	text := strings.Join(lines, "\n")
	b, rest := openBlock(text)
	if b == nil {
		if headless.MatchString(text) {
			return game.Record{}, fmt.Errorf("%w: its first line, \"%s%d\", is missing", ErrCutOff, heading, Version)
		}
		return findGameLine(lines, fallback)
	}
	// An e-mail's subject may name the deal of the game in its body.
	if at := savedGame.FindStringIndex(rest); at != nil {
		b, rest = &block{}, rest[at[0]:]
	}
	for line := range strings.SplitSeq(rest, "\n") {
		if b.add(line) {
			return b.read()
		}
	}
	return game.Record{}, b.unfinished()
}

var (
	savedGame = regexp.MustCompile(`(?i)harpan\s+game,?\s+format\b`)
	// headless matches what is left of a saved game whose beginning was not copied.
	headless = regexp.MustCompile(`(?im)^\s*(played:\s+\d+\s+of\s|end\s*$)`)
)
