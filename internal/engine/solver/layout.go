package solver

import (
	"slices"

	"harpan/game"
)

// layout holds what stays the same through a search.
type layout struct {
	draw      int
	limited   bool
	wholeRuns bool

	talon [32]cards // the waste from its bottom card, then the stock in drawing order

	// These are indexed by card.
	place   [64]uint8  // in talon
	beneath [64]cards  // the face-down card right under it
	depth   [64]uint8  // how many cards lie face down under it
	radix   [64]uint16 // what its leaving takes from state.depths
}

func newLayout(p *game.Position) layout {
	rules := p.Rules()
	l := layout{draw: int(rules.Draw), limited: rules.Passes != game.UnlimitedPasses, wholeRuns: rules.WholeRuns}
	stock := p.Cards(game.Stock)
	slices.Reverse(stock)
	for i, card := range append(p.Cards(game.Waste), stock...) {
		c := single(card)
		l.talon[i], l.place[c.index()] = c, uint8(i)
	}
	radix := uint16(1)
	for i := range game.Columns {
		column := game.Column(i)
		var under cards
		for depth := range min(p.FaceDown(column)+1, p.Len(column)) {
			c := single(p.Card(column, depth))
			l.beneath[c.index()], l.depth[c.index()], l.radix[c.index()] = under, uint8(depth), radix
			under = c
		}
		radix *= uint16(i + 2)
	}
	return l
}

// stateOf returns the state of the layout's position, or of one that follows from it.
func (l *layout) stateOf(p *game.Position) state {
	turns, _ := p.TurnOversLeft()
	s := state{waste: uint8(p.Len(game.Waste)), turns: uint8(turns)}
	for suit := game.Clubs; suit <= game.Spades; suit++ {
		s.up |= setOf(p.Cards(game.Foundation(suit)))
	}
	s.talon = setOf(p.Cards(game.Waste)) | setOf(p.Cards(game.Stock))
	for rest := s.talon; rest != 0; rest &= rest - 1 {
		s.left |= 1 << l.place[rest.index()]
	}
	for i := range game.Columns {
		l.addColumn(&s, p.Cards(game.Column(i)), p.FaceDown(game.Column(i)))
	}
	return s
}

func (l *layout) addColumn(s *state, column []game.Card, faceDown int) {
	if len(column) == 0 {
		return
	}
	head := single(column[faceDown])
	if faceDown == 0 && head&kings != 0 {
		s.placed |= head
	} else {
		s.depths += uint16(faceDown+1) * l.radix[head.index()]
		s.heads |= head
	}
	parent := head
	for _, card := range column[faceDown+1:] {
		c := single(card)
		s.placed |= c
		if l.wholeRuns && c<<4 != parent {
			s.crossed |= c
		}
		parent = c
	}
}
