package solver

// weights say which steps to try first. They change only how soon a win is
// found. They were fitted to the numbered deals from 600,000 and from 700,000.
type weights struct {
	head      int32 // a head moves
	depth     int32 // for each face-down card under it
	emptied   int32 // there is none
	up        int32 // for each card that goes up
	safe      int32 // for each of those that is safe
	placed    int32 // the moved card stays in a column
	rival     int32 // and its twin is a head
	openHeads int32 // for each head that can move next
	nextCards int32 // for each talon card that can go up next
	skipped   int32 // for each talon card that is passed over
	turnOver  int32
	noise     int32 // the most that is added at random; runs take turns with this, twice and four times as much
}

var (
	unlimitedWeights = weights{head: 205, depth: 35, emptied: -125, up: 28, placed: -12, rival: 20, openHeads: 38, nextCards: -7, noise: 90}
	drawOneWeights   = weights{head: 105, depth: 17, emptied: -155, rival: 28, openHeads: 24, nextCards: -10, skipped: -34, turnOver: -230, noise: 85}
	drawThreeWeights = weights{head: 205, depth: 4, emptied: -210, up: 4, safe: 20, placed: -12, rival: -20, openHeads: 15, nextCards: 38, skipped: -26, turnOver: -130, noise: 60}
)

// order scores steps for one run of the search. Its noise depends on the run's number alone.
type order struct {
	weights
	random uint32
}

func newOrder(l *layout, run int) order {
	o := order{unlimitedWeights, uint32(run) * 2654435761}
	switch {
	case l.limited && l.draw == 1:
		o.weights = drawOneWeights
	case l.limited:
		o.weights = drawThreeWeights
	}
	if run == 0 {
		o.noise = 0
	}
	o.noise <<= run % 3
	return o
}

// score judges a step that moves a card, and that leaves so many cards in the waste before it is settled.
func (o *order) score(l *layout, from, to *state, card cards, waste uint8) int32 {
	o.random = o.random*1664525 + 1013904223
	score := int32(o.random>>24) * o.noise >> 8
	switch depth := int32(l.depth[card.index()]); {
	case from.heads&card == 0:
		turns := int32(from.turns - to.turns)
		score += turns*o.turnOver + o.skipped*(turns*int32(from.talon.count())+int32(waste)+1-int32(from.waste))
	case depth == 0:
		score += o.head + o.emptied
	default:
		score += o.head + o.depth*depth
	}
	if to.up&card == 0 {
		score += o.placed + o.rival*int32((to.heads&card.twins()).count())
	}
	foundation, column, crossed := l.options(to)
	return score + o.up*int32(to.up.count()) + o.safe*int32((to.up&to.safe()).count()) +
		o.openHeads*int32(((foundation|column|crossed)&to.heads).count()) + o.nextCards*int32((foundation&to.talon).count())
}
