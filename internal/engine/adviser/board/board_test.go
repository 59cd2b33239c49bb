package board

import (
	"math/rand/v2"
	"testing"

	"harpan/game"
)

func TestCardsAgreeWithTheGame(t *testing.T) {
	cards := game.DealNumber(1).Deal().Cards()
	if setOf(cards[:]) != Deck {
		t.Fatal("the 52 cards are not the deck")
	}
	for _, x := range cards {
		c := CardOf(x)
		if c.Game() != x {
			t.Errorf("%v comes back as %v", x, c.Game())
		}
		for _, y := range cards {
			other, sameColour := CardOf(y), x.Suit().Red() == y.Suit().Red()
			for relation, agrees := range map[string]bool{
				"twin":   (c.Twin() == other) == (x != y && sameColour && x.Rank() == y.Rank()),
				"child":  c.Set().Children().Has(other) == (!sameColour && x.Rank() == y.Rank()+1),
				"parent": c.Set().Parents().Has(other) == (!sameColour && x.Rank()+1 == y.Rank()),
				"below":  c.Below().Has(other) == (x.Suit() == y.Suit() && y.Rank() < x.Rank()),
				"above":  c.Above().Has(other) == (x.Suit() == y.Suit() && y.Rank() > x.Rank()),
			} {
				if !agrees {
					t.Errorf("%v and %v: %s is wrong", x, y, relation)
				}
			}
		}
	}
}

// randomPositions calls visit with each position of some games of random moves.
func randomPositions(visit func(game.Position)) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 120 {
		p := game.NewPosition(game.DealNumber(n+1).Deal(), game.Rules{
			Draw:      []game.Draw{game.DrawOne, game.DrawThree}[n%2],
			Passes:    []game.Passes{game.UnlimitedPasses, game.OnePass, game.ThreePasses}[n%3],
			WholeRuns: n%5 == 0,
		})
		for range 100 {
			visit(p)
			if moves := p.LegalMoves(); len(moves) > 0 {
				p, _ = p.Apply(moves[random.IntN(len(moves))])
			}
		}
	}
}

func TestStockStepsAreWhatClicksReach(t *testing.T) {
	randomPositions(func(p game.Position) {
		b := Of(p.View())
		var reached Set
		for range 2 * TalonSize {
			if top := p.Top(game.Waste); top != game.NoCard && !reached.Has(CardOf(top)) {
				reached |= CardOf(top).Set()
				planned, clicked := b, Of(p.View())
				planned.takeFromTalon(CardOf(top))
				clicked.takeFromTalon(CardOf(top))
				if planned != clicked {
					t.Fatalf("taking %v gives %+v, but with clicks %+v", top, planned, clicked)
				}
			}
			if b.Undrawn > 0 {
				break
			}
			p, _ = p.Apply(game.StockClick())
		}
		if b.Reachable() != reached {
			t.Fatalf("%+v: reaches %x, but clicks reach %x", b, b.Reachable(), reached)
		}
	})
}

func TestRotationsPutEachCardInEachPlace(t *testing.T) {
	start := Of(game.NewPosition(game.DealNumber(3).Deal(), game.DefaultRules()).View())
	world := start.Guess(rand.NewPCG(3, 4))
	var shown Set
	for range start.Unseen.Len() {
		world.Rotate()
		b := start
		b.Runs[4], b.Awaited = 0, 4
		world.Show(&b)
		shown |= b.Runs[4]
	}
	if shown != start.Unseen {
		t.Errorf("showed %x of %x", shown, start.Unseen)
	}
}

func TestOutlookHoldsWhatCanBePlayedNow(t *testing.T) {
	randomPositions(func(p game.Position) {
		b := Of(p.View())
		o := b.Outlook()
		for _, m := range p.LegalMoves() {
			if m == game.StockClick() {
				continue
			}
			c := CardOf(p.Moved(m))
			if (b.Talon | o.Heads).Has(c) && !(o.Now & (o.Wanted | o.Rising)).Has(c) {
				t.Fatalf("%+v: the outlook %+v misses %v", b, o, m)
			}
		}
	})
}

func TestLinesMeetTheSameCardsInAnyOrder(t *testing.T) {
	start := Of(game.NewPosition(game.DealNumber(3).Deal(), game.DefaultRules()).View())
	world := start.Guess(rand.NewPCG(3, 4))
	showing := func(places ...Place) Board {
		b := start
		for _, b.Awaited = range places {
			world.ShowNext(&b)
		}
		return b
	}
	one, other := showing(4, Stock, 5, Stock), showing(Stock, Stock, 2, 6)
	if one.Order != other.Order || one.Runs[4] != other.Runs[2] || one.Runs[5] != other.Runs[6] {
		t.Errorf("%+v and %+v met different cards", one, other)
	}
	if shown := start.Unseen &^ one.Unseen; shown.Len() != 8 {
		t.Errorf("%d cards were shown, want 8", shown.Len())
	}
}
