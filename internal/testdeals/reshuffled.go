package testdeals

import (
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
)

// Reshuffled returns a deal in which the unseen cards have changed places among themselves.
func Reshuffled(tb testing.TB, deal game.Deal, unseen []game.Card, random *rand.Rand) game.Deal {
	tb.Helper()
	cards, order := deal.Cards(), slices.Clone(unseen)
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	for i, c := range cards {
		if at := slices.Index(unseen, c); at >= 0 {
			cards[i] = order[at]
		}
	}
	other, err := game.DealOf(cards[:])
	if err != nil {
		tb.Fatal(err)
	}
	return other
}
