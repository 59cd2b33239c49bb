package solver

import "harpan/game"

// relaxed plays a looser game, in which a loss is a loss in the real one too.
// Talon cards can be had at any time and put back when nothing lies on them,
// runs may be split, and the face-up cards may jump to any arrangement that is
// legal in itself. All that then matters of a position is how far each column
// has been dug into, so there are at most 40,320 to search, and usually few.
type relaxed struct {
	*layout
	goal  int
	talon cards
	// hopeless marks the values of state.depths from which the goal cannot be reached.
	hopeless *depthSet
	work     int64
}

type depthSet [depthCodes / 64]uint64

func (d *depthSet) has(depths uint16) bool { return d[depths/64]>>(depths%64)&1 != 0 }
func (d *depthSet) add(depths uint16)      { d[depths/64] |= 1 << (depths % 64) }

// reachable reports whether the looser game can reach the goal. Of the state,
// up is only a hint, and placed need not be legal: together they are the cards
// that have left their places.
func (r *relaxed) reachable(s *state) bool {
	if s.heads == 0 {
		return true
	}
	if r.hopeless.has(s.depths) {
		return false
	}
	out := s.up | s.placed
	room := game.Columns - s.heads.count()
	if r.goal < game.DeckSize {
		if a := (arrangement{out, s.heads, r.talon, 0, room, r.goal}); a.exists(s.up) {
			return true
		}
	}
	for rest := s.heads; rest != 0; rest &= rest - 1 {
		c := rest.lowest()
		t := *s
		r.apply(&t, action{c, toColumn}, 0)
		if r.hopeless.has(t.depths) {
			continue
		}
		r.work++
		// Right after the head has moved, the next card of its suit cannot be up yet.
		a := arrangement{out | c, s.heads ^ c, r.talon, c.successors(), room, 0}
		if a.exists(s.up) && r.reachable(&t) {
			return true
		}
	}
	r.hopeless.add(s.depths)
	return false
}

// arrangement asks whether some cards can all have a place at once.
type arrangement struct {
	out    cards // must be on the foundations or placed
	heads  cards // stay where they are
	talon  cards // may be on the foundations, placed or left out
	barred cards // may not be on the foundations
	room   int   // empty columns
	goal   int   // how many must be on the foundations
}

// exists starts above the ranks that are all up, since none of those is in the way.
func (a *arrangement) exists(up cards) bool {
	ranks := up.fullRanks(allCards)
	return a.from(4*ranks, aces, 0, 0, 4*ranks)
}

// from places the cards rank by rank from the given bit. It is handed the suits
// whose foundations have got this far, how many cards need a parent in the low
// and in the high pair, and how many are up.
func (a *arrangement) from(bit int, suits cards, low, high uint8, up int) bool {
	out, heads, talon, barred := a.out>>bit, a.heads>>bit, a.talon>>bit, a.barred>>bit
	for ; bit < game.DeckSize; bit += 4 {
		suits &^= barred
		l := pairPlans[out&3|heads&3<<2|talon&3<<4|suits&3<<6][low&3]
		h := pairPlans[out>>2&3|heads&12|talon&12<<2|suits&12<<4][high&3]
		if (l|h)&planImpossible != 0 {
			return false
		}
		if (l|h)&planChoice != 0 {
			return a.choose(bit+4, l, h, up)
		}
		suits = cards(l&planUp<<2 | h&planUp)
		low, high = uint8(l>>2&3), uint8(h>>2&3)
		up += int(0x4332322132212110 >> (suits * 4 & 63) & 7)
		out, heads, talon, barred = out>>4, heads>>4, talon>>4, barred>>4
	}
	return int(low+high) <= a.room && up >= a.goal
}

// choose tries both twins where only one can go up.
func (a *arrangement) choose(bit int, l, h pairPlan, up int) bool {
	for _, l := range l.choices() {
		for _, h := range h.choices() {
			suits := cards(l&planUp<<2 | h&planUp)
			if (l|h)&planImpossible == 0 && a.from(bit, suits, uint8(l>>2&3), uint8(h>>2&3), up+suits.count()) {
				return true
			}
		}
	}
	return false
}

// pairPlan says what becomes of a pair of twins: bits 0 and 1 which go up, and
// bits 2 and 3 how many are placed. With planChoice, bits 4 and 5 say how many
// are placed if the second goes up instead of the first.
type pairPlan uint8

const (
	planUp         pairPlan = 3
	planChoice     pairPlan = 1 << 6
	planImpossible pairPlan = 1 << 7
)

func (p pairPlan) choices() [2]pairPlan {
	if p&planChoice == 0 {
		return [2]pairPlan{p, planImpossible}
	}
	return [2]pairPlan{p, 2 | p>>2&12}
}

// pairPlans is indexed by which twins are out, heads, in the talon and next in
// their suits, two bits each, and then by how many cards need them as parents.
var pairPlans = func() (plans [256][4]pairPlan) {
	for i := range plans {
		c := cards(i)
		for children := range plans[i] {
			plans[i][children] = planPair(c&3, c>>2&3, c>>4&3, c>>6, children)
		}
	}
	return plans
}()

// planPair sends up as many as the children can spare. That is never worse for
// the higher ranks: fewer need a parent, and more may follow to the foundations.
func planPair(out, heads, talon, next cards, children int) pairPlan {
	placed := func(up cards) pairPlan { return pairPlan(max((out &^ up).count(), children-heads.count())) }
	spare, up := (out|heads|talon).count()-children, (out|talon)&next
	switch {
	case spare < 0:
		return planImpossible
	case spare == 0:
		up = 0
	case spare < up.count():
		return planChoice | 1 | placed(1)<<2 | placed(2)<<4
	}
	return pairPlan(up) | placed(up)<<2
}
