package coach

import (
	"cmp"
	"slices"

	"harpan/internal/engine/adviser/board"
)

// goal is something that the better line achieves with the seen cards, and that the decision may have spoilt.
type goal struct {
	// line ends with the play that achieves it.
	line story
	// moreUp is how many more cards the line gets up than any line after the decision.
	moreUp int
	weight int
}

// goals returns those worth telling, the most telling first.
func (q *inquiry) goals() []goal {
	start := seenOnly(imagined(q.before), q.unseen)
	var goals []goal
	for c := range each(q.ahead.freed &^ freed(&start)) {
		line := q.lineTo(func(b *board.Board) bool { return freed(b).Has(c) })
		goals = append(goals, q.weigh(line, q.left.turnsLeftAt(func(b *board.Board) bool { return freed(b).Has(c) })))
	}
	for c := range each(q.ahead.home &^ start.Home) {
		line := q.lineTo(func(b *board.Board) bool { return b.Home.Has(c) })
		goals = append(goals, q.weigh(line, q.left.turnsLeftAt(func(b *board.Board) bool { return b.Home.Has(c) })))
	}
	if more := q.ahead.mostHome - q.left.mostHome; more > 0 && q.left.whole {
		g := q.weigh(q.lineTo(func(b *board.Board) bool { return b.Home.Len() == q.ahead.mostHome }), never)
		g.moreUp, g.weight = more, g.weight+6*min(more-1, 6)
		goals = append(goals, g)
	}
	goals = slices.DeleteFunc(goals, func(g goal) bool { return g.weight <= 0 })
	slices.SortStableFunc(goals, func(a, b goal) int { return cmp.Compare(b.weight, a.weight) })
	return goals
}

// lineTo follows the hints, and then the shortest way, to the first board that fits.
func (q *inquiry) lineTo(fits func(*board.Board) bool) story {
	s := storyOf(q.before)
	for _, m := range q.hinted.moves {
		s = s.then(m)
		if b := seenOnly(s.end, q.unseen); fits(&b) {
			return s
		}
	}
	return s.thenSteps(q.ahead.stepsTo(fits))
}

// weigh says how telling a line's last play is, given the passes that are left when it is made after the decision.
// It is not at all, unless the decision loses it, delays it or makes it less likely.
func (q *inquiry) weigh(line story, turnsLeftOtherwise int) goal {
	const lost, delayed, leastHarm = 60, 25, 15
	if len(line.plays) == 0 {
		return goal{}
	}
	last := line.last()
	harm := q.fates.harm(last.card)
	same, made := q.played.first(func(p play) bool { return p.like(last) || p.card == last.card && p.turnsUp() && last.turnsUp() })
	if made && same.turnOvers <= last.turnOvers || !last.turnsUp() && !last.goesUp() && harm < evident {
		return goal{}
	}
	// A long line is hard to follow, and the further it goes beyond the hints the less sure it is.
	weight := 100 + harm/2 - len(line.plays) - 5*max(len(line.plays)-len(q.hinted.plays), 0)
	if q.drawsNew(line) >= 0 {
		weight -= 20
	}
	switch turnsLeft, _ := line.end.TurnOversLeft(); {
	case turnsLeftOtherwise == never:
		weight += lost
	case turnsLeftOtherwise < turnsLeft:
		weight += delayed
	case harm < leastHarm:
		return goal{}
	}
	if last.turnsUp() {
		weight += 35 + 3*last.uncovers
	} else if last.goesUp() {
		weight += 10
	}
	return goal{line: line, weight: weight}
}
