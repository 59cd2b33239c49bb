package record

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"harpan/game"
)

// OneLine returns a game's text with tabs for its line breaks. [ParseGame] reads it like any other.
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

// drafts spares a long history an allocation for each game.
var drafts = sync.Pool{New: func() any { return new(draft) }}

// Skim reads exactly what [OneLine] wrote, up to the moves and without checking
// the cards, and so is many times quicker than [ParseGame]. The strings that it returns are parts of the line.
func Skim(line string) (Outline, error) {
	rest, ok := strings.CutPrefix(line, thisHeading)
	if !ok {
		if head := anyHeading.FindStringSubmatch(line); head != nil {
			return Outline{}, cmp.Or(checkVersion(head[1]), ErrNoGame)
		}
		return Outline{}, ErrNoGame
	}
	d := drafts.Get().(*draft)
	defer drafts.Put(d)
	*d = draft{}
	var cards string
	for i := 0; fields[i].key != linkedKey; i++ {
		f := &fields[i]
		value, found := strings.CutPrefix(rest, f.key)
		value, ok = strings.CutPrefix(value, ": ")
		if !found || !ok {
			if f.required || f.key == idKey {
				return Outline{}, fmt.Errorf("the game has no %q where it should be", f.key)
			}
			continue
		}
		value, rest, _ = strings.Cut(value, "\t")
		if f.key == cardsKey {
			cards = value
		} else if err := f.read(d, value); err != nil {
			return Outline{}, fmt.Errorf("%s: %w", f.key, err)
		}
	}
	return Outline{Facts: d.Facts, Rules: d.Rules, Number: d.number, Cards: cards, Moves: d.Cursor}, nil
}
