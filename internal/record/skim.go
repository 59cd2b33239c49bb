package record

import (
	"errors"
	"fmt"
	"strings"

	"harpan/game"
)

// OneLine returns a game's text with tabs for its line breaks. [Parse] reads it like any other.
func OneLine(r game.Record) string {
	return strings.ReplaceAll(strings.TrimSuffix(Format(r), "\n"), "\n", "\t")
}

// Outline is what a game's text says apart from its moves.
type Outline struct {
	game.Facts
	Rules game.Rules
	// Number is 0 for a deal that was given as cards.
	Number game.DealNumber
	// Cards are the deal's cards in the notation.
	Cards string
	// Moves is how many moves are played.
	Moves int
}

var thisHeading = fmt.Sprintf("%s%d\t", heading, Version)

// Skim reads exactly what [OneLine] wrote, but skips the cards and moves, and
// so is many times quicker than [Parse]. The strings that it returns are parts of the line.
func Skim(line string) (Outline, error) {
	rest, ok := strings.CutPrefix(line, thisHeading)
	if !ok {
		if m := version.FindStringSubmatch(line); m != nil && isNewer(m[1]) {
			return Outline{}, newerVersion(m[1])
		}
		return Outline{}, ErrNoGame
	}
	var d draft
	var cards string
	for part := range strings.SplitSeq(rest, "\t") {
		key, value, _ := strings.Cut(part, ":")
		value = strings.TrimPrefix(value, " ")
		switch f := fieldsByKey[key]; {
		case key == cardsKey:
			cards = value
		case f != nil && key != movesKey && key != linkedKey:
			if err := f.read(&d, value); err != nil {
				return Outline{}, fmt.Errorf("%s: %w", key, err)
			}
		}
	}
	if cards == "" || d.ID == "" || d.Rules.Draw == 0 {
		return Outline{}, errors.New("the game lacks its id, its rules or its cards")
	}
	return Outline{Facts: d.Facts, Rules: d.Rules, Number: d.number, Cards: cards, Moves: d.Cursor}, nil
}
