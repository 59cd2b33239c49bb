package solver

import "harpan/game"

// state is a position as the search sees it. The cards that are in none of its
// sets lie face down.
//
// Unless only whole runs may move, it does not say which of two twins a card
// lies on, because no move depends on that: while either twin is bare, the run
// on the other can move over to it. So a pair of twins can take a card, or send
// one of its own up, exactly when more of them are face up than cards lie on them.
type state struct {
	up      cards  // on the foundations
	heads   cards  // each column's deepest face-up card, unless it is a king on the table itself
	placed  cards  // all other face-up cards: each lies on a parent, or is a king on the table
	crossed cards  // with whole runs only, the placed cards that lie on the twin of the card four bits higher
	talon   cards  // in the stock or the waste
	left    uint32 // the talon again, as places in layout.talon
	depths  uint16 // how many cards of each column are face down or its head, in mixed radix
	waste   uint8  // how many of the talon's cards are in the waste
	turns   uint8  // how many more times the waste may be turned over, if that is limited
}

// depthCodes is the number of values of state.depths: 2 × 3 × … × 8.
const depthCodes = 40320

// turnUp makes a card the deepest face-up one of its column.
func (l *layout) turnUp(s *state, c cards) {
	if c&kings != 0 && l.depth[c.index()] == 0 {
		s.placed |= c
		s.depths -= l.radix[c.index()]
		return
	}
	s.heads |= c
}

// next returns the cards that the foundations are waiting for.
func (s *state) next() cards { return (s.up.successors() | aces) &^ s.up }

// bare returns the face-up cards that have no card on them, or can be rid of it by its moving to their twin.
func (l *layout) bare(s *state) cards {
	faceUp, children := s.heads|s.placed, s.placed<<4
	if l.wholeRuns {
		return faceUp &^ (children&^(s.crossed<<4) | (s.crossed << 4).twins())
	}
	return faceUp & (^children.pairs() | faceUp.twins()&^(children&children.twins()))
}

// target is where a card is sent.
type target uint8

const (
	toFoundation target = iota
	toColumn            // on a parent, or a king in an empty column
	toCrossed           // with whole runs only, on the parent that makes it one of state.crossed
	targets
)

// action sends a card somewhere, with whatever lies on it. The clicks on the
// stock and any move from twin to twin that must come first are left unsaid.
type action struct {
	card cards
	to   target
}

// options holds, for each target, the cards that it would take.
type options [targets]cards

func (l *layout) options(s *state) (foundation, column, crossed cards) {
	bare := l.bare(s)
	foundation = s.next() & (bare | s.talon)
	if l.wholeRuns {
		column, crossed = bare>>4, bare.twins()>>4
	} else {
		column = bare.pairs() >> 4
	}
	if (s.heads | s.placed&kings).count() < game.Columns {
		column |= kings
	}
	return foundation, column, crossed
}

// apply makes a legal action. A talon card is drawn in this pass if it is one of inPass, or else in the next.
func (l *layout) apply(s *state, a action, inPass cards) {
	c := a.card
	switch {
	case s.heads&c != 0:
		s.heads ^= c
		s.depths -= l.radix[c.index()]
		l.turnUp(s, l.beneath[c.index()])
	case s.talon&c != 0:
		l.drawCard(s, c, inPass&c == 0)
	}
	s.shift(a)
}

// shift puts a card at its target, taking it from the foundations or the placed cards if it is there.
func (s *state) shift(a action) {
	c := a.card
	if a.to == toFoundation {
		s.up |= c
		s.placed &^= c
		s.crossed &^= c
		return
	}
	s.up &^= c
	s.placed |= c
	if a.to == toCrossed {
		s.crossed |= c
	}
}
