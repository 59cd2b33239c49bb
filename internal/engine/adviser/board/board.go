// Package board is the adviser's packed model of what a player knows. It has
// no place for an unseen card, and no stock clicks: any known stock card within
// reach is played in one step.
//
// Its words: the talon is the waste and the stock together. Home is the
// foundations. A column's run is its face-up cards, and its head the deepest of
// them. Twins have the same rank and colour. A card's parents are the two cards
// that it may lie on in a column, and its children those that may lie on it.
package board

import (
	"slices"

	"harpan/game"
)

// TalonSize is the number of cards that the stock is dealt.
const TalonSize = 24

// Board is a position as the player knows it. Boards can be copied and compared.
type Board struct {
	Rules game.Rules
	// Runs are the face-up cards of each column, and Down counts those under them.
	Runs [game.Columns]Set
	Down [game.Columns]uint8
	// Home are the cards on the foundations.
	Home   Set
	Unseen Set
	// Talon are the seen cards of waste and stock. Order lists them from the
	// bottom of the waste; the first Waste of them lie in the waste.
	Talon Set
	Order [TalonSize]Card
	Known uint8
	Waste uint8
	// Undrawn counts the stock cards that were never drawn.
	Undrawn uint8
	// Turns is how often the waste may still be turned over under a pass limit.
	Turns uint8
	// Awaited is where a new card is about to show: a column, Stock or Nowhere.
	Awaited Place
	// Prepared is a column that the last step made ready for the next, or Nowhere.
	Prepared Place
}

// Of returns the board of a view.
func Of(v game.View) Board {
	turns, _ := v.TurnOversLeft()
	b := Board{Rules: v.Rules(), Turns: uint8(turns), Awaited: Nowhere, Prepared: Nowhere}
	for i := range b.Runs {
		down := v.FaceDown(game.Column(i))
		b.Down[i] = uint8(down)
		b.Runs[i] = setOf(v.Cards(game.Column(i))[down:])
	}
	for suit := game.Clubs; suit <= game.Spades; suit++ {
		b.Home |= setOf(v.Cards(game.Foundation(suit)))
	}
	b.Unseen = setOf(v.Unseen())
	b.Waste = uint8(v.Len(game.Waste))
	stock := v.Cards(game.Stock)
	slices.Reverse(stock)
	for _, c := range append(v.Cards(game.Waste), stock...) {
		if c == game.NoCard {
			b.Undrawn++
		} else {
			b.addToTalon(CardOf(c))
		}
	}
	return b
}

func setOf(cards []game.Card) Set {
	var s Set
	for _, c := range cards {
		s |= CardOf(c).Set()
	}
	return s
}

// Won reports whether all cards are on the foundations.
func (b *Board) Won() bool { return b.Home == Deck }

// Unlimited reports whether the waste may be turned over for ever.
func (b *Board) Unlimited() bool { return b.Rules.Passes == game.UnlimitedPasses }

// FaceDown returns the number of face-down cards in the columns.
func (b *Board) FaceDown() int { return b.Unseen.Len() - int(b.Undrawn) }

// Key is a hash that tells apart the boards that can arise between two new cards.
func (b *Board) Key() uint64 {
	var heads, shape Set
	for _, run := range b.Runs {
		if run != 0 {
			heads |= run.Highest().Set()
		}
		// Twins can trade the runs on them, unless only whole runs may move.
		if b.Rules.WholeRuns {
			shape += Set(mix(uint64(run)))
		}
	}
	if b.Prepared != Nowhere {
		run := b.Runs[b.Prepared]
		shape ^= Set(mix(^uint64(run & -run)))
	}
	stock := uint64(b.Cursor()) | uint64(b.Turns)<<5 | uint64(b.Awaited)<<7
	return mix(mix(mix(uint64(b.Home)|stock<<game.DeckSize)^uint64(b.Talon))^uint64(heads)) ^ uint64(shape)
}

// mix spreads every bit of x over the whole word.
func mix(x uint64) uint64 {
	const odd = 0x9E3779B97F4A7C15
	x = (x ^ x>>32) * odd
	x = (x ^ x>>29) * odd
	return x ^ x>>32
}

// surface is what the columns offer to a move.
type surface struct {
	faceUp Set
	tops   Set
	// heads lie on a face-down card or on the bare table; a king there is not one.
	heads Set
	// lone are the heads that lie on the bare table.
	lone Set
	// open are the tops, and the cards whose run can cross to their twin.
	open Set
	// fits are the cards that some column would take.
	fits Set
}

func (b *Board) surface() surface {
	var s surface
	for i, run := range b.Runs {
		if run == 0 {
			if b.Down[i] == 0 {
				s.fits = Kings
			}
			continue
		}
		s.faceUp |= run
		s.tops |= run & -run
		head := run.Highest().Set()
		if b.Down[i] == 0 {
			head &^= Kings
			s.lone |= head
		}
		s.heads |= head
	}
	s.open = s.tops
	if !b.Rules.WholeRuns {
		s.open = s.tops.withTwins() & s.faceUp
	}
	s.fits |= s.tops.Children()
	return s
}

// ColumnOf returns the column in which a card lies face up, or Nowhere.
func (b *Board) ColumnOf(c Card) Place {
	for i, run := range &b.Runs {
		if run.Has(c) {
			return Place(i)
		}
	}
	return Nowhere
}
