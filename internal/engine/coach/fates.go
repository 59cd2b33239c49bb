package coach

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// fates counts, over paired guesses, how much more often each card gets free after one line than after another.
type fates struct {
	guesses int
	surplus [game.DeckSize]int16
}

func (f *fates) add(with, without board.Set) {
	f.guesses++
	for c := range each(with &^ without) {
		f.surplus[c]++
	}
	for c := range each(without &^ with) {
		f.surplus[c]--
	}
}

// harm is in how many guesses of a hundred a card gets free only after the better line.
func (f *fates) harm(c game.Card) int {
	if c == game.NoCard {
		return 0
	}
	return 100 * int(f.surplus[board.CardOf(c)]) / max(f.guesses, 1)
}

// freed returns the cards that have left the stock, or the place in a column that they were dealt to.
func freed(b *board.Board) board.Set {
	waiting := b.Talon | b.Unseen
	for i, run := range b.Runs {
		if run != 0 && (b.Down[i] > 0 || run&board.Kings == 0) {
			waiting |= run.Highest().Set()
		}
	}
	return board.Deck &^ waiting
}

// each yields the cards of a set, the lowest first.
func each(s board.Set) func(yield func(board.Card) bool) {
	return func(yield func(board.Card) bool) {
		for s != 0 && yield(s.Lowest()) {
			s &= s - 1
		}
	}
}
