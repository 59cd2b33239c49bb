package solver

import "math/bits"

// blocked reports whether cards are so in each other's way that fewer than goal
// can ever reach the foundations. It looks at what the looser game of relaxed
// ignores: runs that cannot be split, and the order of the talon in its last
// pass. In return it ignores that moves use anything up: it only collects every
// card that could get free, go up or be a parent, if all others that could had done so.
func (l *layout) blocked(s *state, goal int) bool {
	lastPass := l.limited && s.turns == 0
	if !lastPass && !l.wholeRuns {
		return false
	}
	var (
		up, free = s.up, s.up | s.placed | s.heads | s.talon
		// inColumn can be in a column, and stuck have yet to leave the card under them.
		inColumn, stuck   = s.placed | s.heads, s.heads
		straight, crossed cards
	)
	if l.wholeRuns {
		straight, crossed = s.placed&^s.crossed, s.crossed
	}
	if lastPass {
		inPass, _ := l.reach(s)
		free &^= s.talon &^ inPass
		stuck |= inPass
	}
	for {
		covered := straight&^up<<4 | (crossed &^ up << 4).twins()
		if stuck|covered == 0 {
			return false
		}
		parents := inColumn &^ covered
		placeable := free & (parents.pairs()>>4 | kings)
		rising := (up.successors() | aces) & free &^ covered &^ up
		leaving := stuck & (placeable | rising)
		if rising|leaving|placeable&^inColumn == 0 {
			return up.count() < goal
		}
		up, inColumn, stuck = up|rising, inColumn|placeable, stuck^leaving
		for ; leaving != 0; leaving &= leaving - 1 {
			under := l.under(s, leaving.lowest()) &^ free
			free, stuck, inColumn = free|under, stuck|under, inColumn|under&^s.talon
		}
	}
}

// under returns the card, if any, that the leaving of a head or a talon card lays bare.
func (l *layout) under(s *state, c cards) cards {
	if c&s.talon == 0 {
		return l.beneath[c.index()]
	}
	earlier := s.left & (1<<(l.place[c.index()]&31) - 1)
	return l.talon[(bits.Len32(earlier)-1)&31]
}
