package grade

import (
	"slices"

	"harpan/game"
)

// table is a position that is changed in place and checks nothing, so that a game takes microseconds.
type table struct {
	rules   game.Rules
	columns [game.Columns]column
	// talon is the waste from its bottom card up, then the stock in drawing order.
	talon                 [24]game.Card
	talonLen, waste, seen int
	turnOvers             int
	heights               [4]game.Rank
	up                    int
}

type column struct {
	cards            [game.Columns - 1 + game.King]game.Card
	length, faceDown int
}

func deal(d game.Deal, rules game.Rules) table {
	t, deck := table{rules: rules}, d.Cards()
	cards := deck[:]
	for i := range t.columns {
		c := &t.columns[i]
		c.length, c.faceDown = i+1, i
		cards = cards[copy(c.cards[:c.length], cards):]
	}
	t.talonLen = copy(t.talon[:], cards)
	return t
}

func (c *column) top() game.Card {
	if c.length == 0 {
		return game.NoCard
	}
	return c.cards[c.length-1]
}

// head is the deepest face-up card, or NoCard in an empty column.
func (c *column) head() game.Card {
	if c.length == 0 {
		return game.NoCard
	}
	return c.cards[c.faceDown]
}

func (t *table) wasteTop() game.Card {
	if t.waste == 0 {
		return game.NoCard
	}
	return t.talon[t.waste-1]
}

// kind is a rank and a colour: all that matters to where a card may lie in the columns.
type kind uint8

const kinds = 2 * (game.King + 1)

func kindOf(c game.Card) kind {
	if c.Suit().Red() {
		return kind(c.Rank())*2 + 1
	}
	return kind(c.Rank()) * 2
}

// child is the kind that may be laid on this one.
func (k kind) child() kind { return (k - 2) ^ 1 }

func (t *table) goesUp(c game.Card) bool { return c.Rank() == t.heights[c.Suit()]+1 }

// spare reports whether no card can need c to lie on.
func (t *table) spare(c game.Card) bool {
	lowest := min(t.heights[game.Diamonds], t.heights[game.Hearts])
	if c.Suit().Red() {
		lowest = min(t.heights[game.Clubs], t.heights[game.Spades])
	}
	return c.Rank() <= lowest+2
}

func (t *table) lastPass() bool { return t.turnOvers+1 == int(t.rules.Passes) }

// seenInTalon reports whether a card of the kind has been drawn and not played.
func (t *table) seenInTalon(k kind) bool {
	return slices.ContainsFunc(t.talon[:t.seen], func(c game.Card) bool { return kindOf(c) == k })
}

// play makes a legal move. No player takes a card back from a foundation.
func (t *table) play(m game.Move) {
	switch m.From {
	case game.Stock:
		if t.waste == t.talonLen {
			t.waste = 0
			t.turnOvers++
			return
		}
		t.waste = min(t.waste+int(t.rules.Draw), t.talonLen)
		t.seen = max(t.seen, t.waste)
	case game.Waste:
		t.put(t.talon[t.waste-1:t.waste], m.To)
		copy(t.talon[t.waste-1:], t.talon[t.waste:])
		t.waste, t.seen, t.talonLen = t.waste-1, t.seen-1, t.talonLen-1
	default:
		c := &t.columns[m.From.Index()]
		c.length -= int(m.Count)
		t.put(c.cards[c.length:][:m.Count], m.To)
		c.faceDown = max(0, min(c.faceDown, c.length-1))
	}
}

func (t *table) put(cards []game.Card, to game.Pile) {
	if to == game.OwnFoundation {
		t.heights[cards[0].Suit()]++
		t.up++
		return
	}
	c := &t.columns[to.Index()]
	c.length += copy(c.cards[c.length:], cards)
}
