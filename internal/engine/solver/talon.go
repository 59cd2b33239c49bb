package solver

import "math/bits"

// The search has no clicks on the stock. A click changes nothing but which card
// is on top of the waste, so it can always wait until that card is to be played.

// reach returns the talon cards that can be brought to the top of the waste in
// this pass, and those that only can after turning the waste over. A second
// turn-over would show the same cards as the first.
func (l *layout) reach(s *state) (inPass, nextPass cards) {
	if l.draw == 1 && !l.limited {
		return s.talon, 0
	}
	var order [32]cards
	n := 0
	for left := s.left; left != 0; left &= left - 1 {
		n++
		order[n&31] = l.talon[bits.TrailingZeros32(left)&31]
	}
	inPass = order[n&31]
	for i := int(s.waste); i < n; i += l.draw {
		inPass |= order[i&31]
	}
	if s.turns > 0 || !l.limited {
		for i := l.draw; i < n; i += l.draw {
			nextPass |= order[i&31]
		}
	}
	return inPass, nextPass &^ inPass
}

func (l *layout) drawCard(s *state, c cards, turnOver bool) {
	place := uint32(1) << (l.place[c.index()] & 31)
	s.talon ^= c
	s.left ^= place
	s.waste = uint8(bits.OnesCount32(s.left & (place - 1)))
	if turnOver && l.limited {
		s.turns--
	}
}

// upTo returns the talon cards, in drawing order, up to and with the first that is one of stops.
func (l *layout) upTo(among, stops cards) cards {
	first := uint8(len(l.talon))
	for ; stops != 0; stops &= stops - 1 {
		first = min(first, l.place[stops.index()])
	}
	for rest := among; rest != 0; rest &= rest - 1 {
		if l.place[rest.index()] > first {
			among ^= rest.lowest()
		}
	}
	return among
}

// harmless reports whether playing this talon card at once, rather than at any
// later time, leaves every other card as easy to reach. In Draw 1 a shorter
// talon is never worse, so only a limit on passes can make it matter, and then
// not for the cards on either side of the waste's top. In Draw 3 only the last
// card can go without shifting the others, and the clicks that lead to it must
// be such as more clicks can make up for.
func (l *layout) harmless(s *state, c cards) bool {
	if l.draw == 1 && !l.limited {
		return true
	}
	place := l.place[c.index()] & 31
	before, waste := bits.OnesCount32(s.left&(1<<place-1)), int(s.waste)
	if l.draw == 1 {
		return before == waste || before == waste-1
	}
	return s.left>>place == 1 && (waste == before+1 || !l.limited && waste%l.draw == 0)
}

// clock splits the waste's place and the passes left into a phase and a slack.
// Of two states that differ in slack alone, the one with more can click its way
// to the other, or to the same with a pass to spare. So it is no worse.
func (l *layout) clock(s *state) (phase, slack uint8) {
	const passLength = 25
	if l.draw == 1 && !l.limited {
		return 0, 0
	}
	stock := uint8(bits.OnesCount32(s.left)) - s.waste
	switch {
	case l.draw == 3 && stock > 0 && s.waste%3 != 0:
		return s.waste%3 | s.turns<<2, stock
	case l.limited:
		return 0, s.turns*passLength + stock
	default:
		return 0, 0
	}
}
