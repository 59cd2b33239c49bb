package board

import (
	"math/bits"
	"slices"

	"harpan/game"
)

// spots is a set of indexes into [Board.Order].
type spots uint32

// everyThird are the spots that a pass of Draw 3 lays on top.
const everyThird spots = 0o44444444

func (s spots) first() int { return bits.TrailingZeros32(uint32(s)) }

func (b *Board) addToTalon(c Card) {
	b.Order[b.Known] = c
	b.Known++
	b.Talon |= c.Set()
}

// roundIsFree reports whether a full round of the stock would cost nothing and lead back here.
func (b *Board) roundIsFree() bool {
	return b.Unlimited() &&
		(b.Rules.Draw == game.DrawOne || b.Waste%3 == 0 || b.Waste == b.Known+b.Undrawn)
}

// Scouting reports whether unseen stock cards can be looked at for free.
func (b *Board) Scouting() bool { return b.Undrawn > 0 && b.roundIsFree() }

// FreeStock reports whether every stock card can be had at any time.
func (b *Board) FreeStock() bool {
	return b.Unlimited() && b.Rules.Draw == game.DrawOne && b.Undrawn == 0
}

// TurnOversCost reports whether the waste may be turned over for ever, but for points each time.
func TurnOversCost(r game.Rules) bool {
	return r.Scoring == game.Standard && r.Draw == game.DrawOne && r.Passes == game.UnlimitedPasses
}

// Cursor is the length of the waste, or 0 where that length makes no difference.
func (b *Board) Cursor() int {
	if b.Undrawn == 0 && b.roundIsFree() {
		return 0
	}
	return int(b.Waste)
}

// pass returns the known spots that come on top from a waste of the given length onwards.
func (b *Board) pass(waste int) spots {
	known := spots(1)<<b.Known - 1
	top := spots(1) << waste >> 1
	if b.Awaited == Stock {
		top = 0 // the draw covers it
	}
	if b.Rules.Draw == game.DrawOne {
		return top | known>>waste<<waste
	}
	reach := top | everyThird<<waste&known
	if b.Undrawn == 0 {
		reach |= spots(1) << b.Known >> 1
	}
	return reach
}

// reach returns the spots that clicks can bring on top without showing a new card.
func (b *Board) reach() spots {
	reach := b.pass(int(b.Waste))
	if b.Undrawn == 0 && (b.Unlimited() || b.Turns > 0) {
		reach |= b.pass(0)
	}
	return reach
}

// Reachable returns the cards that clicks can bring on top without showing a new card.
func (b *Board) Reachable() Set { return b.cardsAt(b.reach()) }

func (b *Board) cardsAt(s spots) Set {
	var cards Set
	for ; s != 0; s &= s - 1 {
		cards |= b.Order[s.first()].Set()
	}
	return cards
}

// NeedsTurn reports whether a reachable card comes on top only in the next pass.
func (b *Board) NeedsTurn(c Card) bool {
	return b.pass(int(b.Waste))>>slices.Index(b.Order[:b.Known], c)&1 == 0
}

func (b *Board) takeFromTalon(c Card) {
	if !b.Unlimited() && b.NeedsTurn(c) {
		b.Turns--
	}
	i := slices.Index(b.Order[:b.Known], c)
	copy(b.Order[i:], b.Order[i+1:b.Known])
	b.Known--
	b.Order[b.Known] = 0
	b.Waste = uint8(i)
	b.Talon &^= c.Set()
}
