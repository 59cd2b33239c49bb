package testdeals

import (
	"strings"
	"testing"

	"harpan/game"
)

// stacked returns a deal with the given cards at the given places, and the rest of the deck in order.
func stacked(tb testing.TB, places map[int]string) game.Deal {
	tb.Helper()
	cards, used := make([]string, game.DeckSize), map[string]bool{}
	for place, card := range places {
		cards[place], used[card] = card, true
	}
	next := 0
	for r := game.King; r >= game.Ace; r-- {
		for s := game.Clubs; s <= game.Spades; s++ {
			if card := game.NewCard(r, s).String(); !used[card] {
				for cards[next] != "" {
					next++
				}
				cards[next] = card
			}
		}
	}
	deal, err := game.ParseDeal(strings.Join(cards, " "))
	if err != nil {
		tb.Fatal(err)
	}
	return deal
}

// WithTops returns a deal whose seven columns show these cards. Any further cards head the stock.
func WithTops(tb testing.TB, cards string) game.Deal {
	tb.Helper()
	const dealtToColumns = 28
	places := map[int]string{}
	for i, card := range strings.Fields(cards) {
		if i < game.Columns {
			places[(i+1)*(i+2)/2-1] = card
		} else {
			places[dealtToColumns+i-game.Columns] = card
		}
	}
	return stacked(tb, places)
}

// LongestColumn returns a game whose seventh column has six face-down cards under a run from king to ace.
func LongestColumn(tb testing.TB) *game.Game {
	tb.Helper()
	deal := WithTops(tb, "9D 9H 8C 8S 7D 7H KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")
	g := game.New(deal, game.Rules{Draw: game.DrawOne, Scoring: game.NoScoring})
	for range game.King - 1 {
		for _, m := range []game.Move{game.StockClick(), {From: game.Waste, To: game.Column(6), Count: 1}} {
			if err := g.Play(m); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return g
}
