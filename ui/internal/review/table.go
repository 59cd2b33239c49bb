package review

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/seenstock"
)

// Game returns the game at the position that is on the table.
func (r *Review) Game() *game.Game {
	if r.OnDetour() {
		return r.detour.game
	}
	return r.shown().game
}

// Pointing returns the moves to draw on the table, and the cards that the words name.
func (r *Review) Pointing() layout.Pointing {
	if d := r.detourHere(); d != nil {
		pointing := d.pointing()
		pointing.Named = r.named()
		return pointing
	}
	way, next := r.Way(), r.shown().next()
	switch {
	case len(way) == 0:
		return layout.Pointing{}
	case way[0] == next:
		return layout.Pointing{Move: way[0]}
	default:
		return layout.Pointing{Move: way[0], Played: next}
	}
}

// named returns the cards that the words name, of those that had been seen at the mistake.
func (r *Review) named() []game.Card {
	i, found := r.mistakeShown()
	if !found || r.detour.isTrial() {
		return nil
	}
	unseen := r.played.game.Position().View().Unseen()
	return slices.DeleteFunc(r.coached.Mistakes[i].Reason.Cards(), func(c game.Card) bool { return slices.Contains(unseen, c) })
}

// Stock returns the strip of the position on the table.
func (r *Review) Stock() *seenstock.Strip {
	switch concealed := r.Concealed(); {
	case r.ShowsAll():
		return seenstock.Whole(r.Game().Position())
	case concealed != nil:
		return seenstock.Of(r.detour.imagined(), r.named()...).Concealing(concealed)
	}
	strip, pointing := seenstock.Of(r.Game().Position().View(), r.named()...), r.Pointing()
	mistake, atMistake := r.Mistake()
	otherMove := r.detourHere() != nil && pointing.Move.From != game.Waste && pointing.Played.From != game.Waste
	otherCause := atMistake && !r.detour.isTrial() && mistake.Reason.Sentence != coach.OutOfReach
	if otherMove || otherCause {
		return strip.WithoutChange() // it would read as part of the reason
	}
	return strip
}

// LongestColumn returns how many faces the table should have room for in a column. A detour may need a few more than the game did.
func (r *Review) LongestColumn() int {
	const spare = 2
	if r.ShowsAll() {
		return r.shown().longest
	}
	return max(r.played.longestRun+spare, game.Columns)
}
