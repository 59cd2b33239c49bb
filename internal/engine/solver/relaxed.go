package solver

import (
	"slices"

	"harpan/game"
)

// relaxed plays a looser game, in which a loss is a loss in the real one too.
// Any talon card can be had at any time, runs may be split, and the cards that
// are out of their places may jump to any arrangement that is legal in itself. A
// talon card only counts as out once it has been needed as a parent.
//
// All that then matters of a position is how far each column has been dug into
// and what is left of the talon, and a larger talon is never worse. So one
// answer holds for very many real states.
type relaxed struct {
	*layout
	budget *budget
	goal   int
	// wholeTalon is the talon of the layout.
	wholeTalon cards
	// index finds the dig of each value of state.depths, counting from 1.
	index   *[depthCodes]uint16
	digs    []*dig
	costs   []cards
	pauseAt int64
	// bytes is about how much the digs take.
	bytes int
}

// At maxRelaxedBytes, which few searches come near, the digs are forgotten.
const (
	maxRelaxedBytes = 6 << 20
	digBytes        = 120
)

// dig is what is known of the positions with one value of state.depths.
type dig struct {
	// state has all safe cards up, and all others that are free to move in placed.
	state
	// mobile are the heads with a parent, or all lower cards of their suit, anywhere but face down.
	mobile cards
	// The goal cannot be reached with a part of any talon in lost. It can with all of any in won, if it is wonGoal.
	lost, won []cards
	wonGoal   int
}

// knownLost reports whether an earlier search has ruled the state out.
func (r *relaxed) knownLost(s *state) bool {
	if r.index == nil || r.index[s.depths] == 0 {
		return false
	}
	return r.digs[r.index[s.depths]-1].knownLost(s.talon)
}

func (d *dig) knownLost(talon cards) bool {
	talon &^= d.up
	return slices.ContainsFunc(d.lost, func(lost cards) bool { return talon&^lost == 0 })
}

// decide searches the looser game for at most that many nodes.
func (r *relaxed) decide(s *state, goal int, nodes int64) outcome {
	if r.index == nil || r.bytes > maxRelaxedBytes {
		r.index, r.digs, r.bytes = new([depthCodes]uint16), nil, 0
	}
	r.goal, r.pauseAt, r.costs = goal, r.budget.nodes+nodes, r.costs[:0]
	return r.visit(r.digAt(s), s.talon)
}

// digAt sends up all safe cards, as the real game with a free talon may, and returns the dig that this leads to.
func (r *relaxed) digAt(s *state) *dig {
	if i := r.index[s.depths]; i != 0 {
		return r.digs[i-1]
	}
	t := state{up: lowestRanks(s.up.fullRanks(allCards)), heads: s.heads, depths: s.depths}
	t.placed = (s.up | s.placed | s.talon) &^ t.up
	for {
		c := (t.next() & t.safe() & (t.placed | t.heads)).lowest()
		if c == 0 {
			break
		}
		r.apply(&t, action{c, toFoundation}, 0)
	}
	if r.index[t.depths] == 0 {
		r.digs = append(r.digs, &dig{state: t, mobile: mobileHeads(&t)})
		r.index[t.depths] = uint16(len(r.digs))
		r.bytes += digBytes
	}
	r.index[s.depths] = r.index[t.depths]
	return r.digs[r.index[s.depths]-1]
}

func mobileHeads(s *state) cards {
	free, rising := s.up|s.placed, s.up
	for more := s.next(); more != 0; more = (more & free).successors() {
		rising |= more
	}
	return s.heads & (rising | ((free|s.heads)&^s.up).pairs()>>4 | kings)
}

func (r *relaxed) visit(d *dig, talon cards) outcome {
	talon &^= d.up
	if d.wonGoal != r.goal {
		d.won, d.wonGoal = d.won[:0], r.goal
	}
	switch {
	case d.knownLost(talon):
		return failed
	case d.heads == 0 || slices.ContainsFunc(d.won, func(won cards) bool { return won&^talon == 0 }):
		return reached
	case r.budget.nodes >= r.pauseAt || r.bytes > maxRelaxedBytes || r.budget.exhausted():
		return paused
	}
	// A loss with the whole talon rules out the dig for good, so that is tried first.
	if talon != r.wholeTalon&^d.up {
		if o := r.visit(d, r.wholeTalon); o != reached {
			return o
		}
	}
	r.budget.nodes++
	o := r.moveHeads(d, talon)
	switch o {
	case failed:
		d.lost = r.note(slices.DeleteFunc(d.lost, func(lost cards) bool { return lost&^talon == 0 }), talon)
	case reached:
		d.won = r.note(slices.DeleteFunc(d.won, func(won cards) bool { return talon&^won == 0 }), talon)
	case paused:
	}
	return o
}

func (r *relaxed) note(talons []cards, talon cards) []cards {
	longer := append(talons, talon) //nolint:gocritic // the growth is measured
	r.bytes += 8 * (cap(longer) - cap(talons))
	return longer
}

// moveHeads tries to move each head, at once where it costs no talon card, and then where it does.
func (r *relaxed) moveHeads(d *dig, talon cards) outcome {
	first, room := len(r.costs), game.Columns-d.heads.count()
	defer func() { r.costs = r.costs[:first] }()
	out := (d.up | d.placed) &^ talon
	if r.goal < game.DeckSize {
		a := arrangement{out: out, heads: d.heads, talon: talon, room: room, goal: r.goal}
		r.costs = a.list(r.costs, d.up)
		if len(r.costs) > first {
			return reached
		}
	}
	var later [game.Columns]struct {
		next *dig
		end  int
	}
	n := 0
	for rest := d.mobile; rest != 0; rest &= rest - 1 {
		c, t := rest.lowest(), d.state
		r.apply(&t, action{c, toColumn}, 0)
		next := r.digAt(&t)
		if next.knownLost(talon) {
			continue
		}
		// Right after the head has moved, the next card of its suit cannot be up yet.
		a := arrangement{out: out | c, heads: d.heads ^ c, talon: talon, barred: c.successors(), room: room}
		start := len(r.costs)
		r.costs = a.list(r.costs, d.up)
		if len(r.costs) > start && r.costs[start] == 0 {
			r.costs = r.costs[:start]
			if o := r.visit(next, talon); o != failed {
				return o
			}
		}
		later[n].next, later[n].end = next, len(r.costs)
		n++
	}
	i := first
	for _, move := range later[:n] {
		for ; i < move.end; i++ {
			if o := r.visit(move.next, talon&^r.costs[i]); o != failed {
				return o
			}
		}
	}
	return failed
}
