package solver

import (
	"math/bits"

	"harpan/game"
)

// cards is a set of cards, four bits to a rank from the aces up. Twins, the two
// cards of one rank and colour, are neighbours. The colours change places from
// rank to rank, so the parents of a pair of twins, the cards they can lie on,
// are the pair four bits higher.
type cards uint64

const (
	allCards   cards = 1<<game.DeckSize - 1
	aces       cards = 0xf
	kings      cards = aces << 48
	firstTwins cards = 0x5555555555555
	lowPairs   cards = 0x3333333333333
	blacks     cards = 0x3c3c3c3c3c3c3
	reds             = allCards &^ blacks
)

// lanes gives each suit's bit among the aces.
var lanes = [...]int{game.Clubs: 0, game.Spades: 1, game.Diamonds: 2, game.Hearts: 3}

func single(c game.Card) cards {
	rank := int(c.Rank() - game.Ace)
	return 1 << (4*rank + (lanes[c.Suit()] ^ rank&1<<1))
}

func setOf(list []game.Card) cards {
	var set cards
	for _, c := range list {
		set |= single(c)
	}
	return set
}

func (c cards) count() int    { return bits.OnesCount64(uint64(c)) }
func (c cards) index() int    { return bits.TrailingZeros64(uint64(c)) & 63 }
func (c cards) lowest() cards { return c & -c }

// twins returns the twin of each card.
func (c cards) twins() cards { return c&firstTwins<<1 | c>>1&firstTwins }

// pairs returns the cards and their twins.
func (c cards) pairs() cards { return c | c.twins() }

// otherColour returns, for each card, one of its rank in the other colour.
func (c cards) otherColour() cards { return c&lowPairs<<2 | c>>2&lowPairs }

// successors returns the card that follows each in its suit.
func (c cards) successors() cards { return c.otherColour() << 4 & allCards }

// predecessors returns the card that each follows in its suit.
func (c cards) predecessors() cards { return c.otherColour() >> 4 }

// lowestRanks returns all cards of the n lowest ranks.
func lowestRanks(n int) cards { return 1<<(4*min(n, int(game.King))&63) - 1 }

// fullRanks returns how many ranks, from the aces up, the set has every card of among those given.
func (c cards) fullRanks(among cards) int { return (among&^c | (allCards + 1)).index() / 4 }
