package solver

// A move is either reversible, when a placed card goes to its foundation or a
// card comes back from there, or it is progress, when a head or a talon card
// leaves its place for good. States that reversible moves connect are equally
// good, and we call them a region. A step of the search is any number of
// reversible moves and then one of progress. So the search has no cycles, it is
// at most 52 steps deep, and a state that it has failed to win from is lost,
// whichever way it is reached again.

// safe returns the cards that are never needed in a column again once they are
// on the foundations or next to go there: those at most two above both
// foundations of the other colour, and at most three above the other of their own.
//
// Whatever can lie on such a card is safe too, and on its foundation or next.
// So any line of play can be followed with these cards on the foundations
// instead of on one another, and with no fewer cards up or turned at any time.
// That holds for whole runs as well, since no run is split to do it.
func (s *state) safe() cards {
	red, black := s.up.fullRanks(reds), s.up.fullRanks(blacks)
	return reds&lowestRanks(min(black+2, red+3)) | blacks&lowestRanks(min(red+2, black+3))
}

// settle makes the moves that cannot hurt, and adds them to the log if there is
// one. Placed cards go up because they can come back, which leaves few states to
// stand for each region. Heads and talon cards go up if they are safe.
func (l *layout) settle(s *state, log *[]action) {
	for {
		next := s.next()
		ready := next & l.bare(s)
		c := (ready & s.placed).lowest()
		if c == 0 {
			ready |= next & s.talon
			if ready == 0 {
				return
			}
			for ready &= s.safe(); ready&s.talon&ready.lowest() != 0 && !l.harmless(s, ready.lowest()); {
				ready &= ready - 1
			}
			c = ready.lowest()
			if c == 0 {
				return
			}
		}
		l.apply(s, action{c, toFoundation}, c)
		if log != nil {
			*log = append(*log, action{c, toFoundation})
		}
	}
}

// member is a state of a region.
type member struct {
	up, crossed cards
	// fresh are the moves of progress worth making from here. If a move is also
	// legal with one more card up, both results are in one region, so it is left out.
	fresh options
	// from is the index of the member that this one was first reached from, and by is how.
	from int
	by   action
}

// region lists the states that reversible moves lead to.
type region struct {
	members []member
	inPass  cards
}

// at returns the state of a member of the region around s.
func (m *member) at(s *state) state {
	t := *s
	t.up, t.placed, t.crossed = m.up, (s.up|s.placed)&^m.up, m.crossed
	return t
}

// explore lists the region around a settled state, without taking safe cards back.
func (r *region) explore(l *layout, s *state) {
	safe := s.safe()
	movers := r.movers(l, s, safe)
	returnable := ^(safe & s.up)
	if l.wholeRuns {
		returnable &= worthReturning(s, movers)
	}
	r.members = append(r.members[:0], member{up: s.up, crossed: s.crossed})
	for i := 0; i < len(r.members); i++ { //nolint:intrange // the list grows meanwhile
		t := r.members[i].at(s)
		foundation, column, crossed := l.options(&t)
		fresh := options{foundation & movers, column & movers, crossed & movers}
		for rest := foundation & t.placed; rest != 0; rest &= rest - 1 {
			higher := t
			a := action{rest.lowest(), toFoundation}
			higher.shift(a)
			f, c, x := l.options(&higher)
			fresh[toFoundation] &^= f
			fresh[toColumn] &^= c
			fresh[toCrossed] &^= x
			r.add(&higher, i, a)
		}
		// A card that could go up instead gets there by settling, and can come back.
		fresh[toColumn] &^= foundation
		fresh[toCrossed] &^= foundation
		r.members[i].fresh = fresh
		tops := t.up &^ t.up.predecessors() & returnable
		r.addReturns(&t, i, tops&column, toColumn)
		r.addReturns(&t, i, tops&crossed, toCrossed)
	}
}

func (r *region) addReturns(t *state, from int, returning cards, to target) {
	for ; returning != 0; returning &= returning - 1 {
		lower := *t
		a := action{returning.lowest(), to}
		lower.shift(a)
		r.add(&lower, from, a)
	}
}

func (r *region) add(t *state, from int, by action) {
	for i := range r.members {
		if m := &r.members[i]; m.up == t.up && m.crossed == t.crossed {
			return
		}
	}
	r.members = append(r.members, member{up: t.up, crossed: t.crossed, from: from, by: by})
}

// movers returns the heads and talon cards that the next step may move.
func (r *region) movers(l *layout, s *state, safe cards) cards {
	inPass, nextPass := l.reach(s)
	r.inPass = inPass
	// In Draw 1 a safe card is harmless once it is drawn, so play need not go past it.
	if stops := s.next() & safe & s.talon; l.draw == 1 && stops != 0 {
		if stops&inPass != 0 {
			return s.heads | l.upTo(inPass, stops&inPass)
		}
		nextPass = l.upTo(nextPass, stops)
	}
	return s.heads | inPass | nextPass
}

// worthReturning returns the cards that a step with whole runs only may need
// from the foundations. There a card that comes back uncovers nothing, so it is
// only of use as a parent for the mover, and all else that comes back is above it.
func worthReturning(s *state, movers cards) cards {
	parents := (movers << 4).pairs() & s.up
	return -parents.lowest()
}
