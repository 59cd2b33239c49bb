package board

// GreedyPlay is what comes of playing every known card at the first chance.
// Unlike an [Outlook] it uses each place once and counts the stock exactly, so
// the two bracket what the known cards allow.
type GreedyPlay struct {
	// Played are the heads and talon cards that have moved by the end of each pass, from this one.
	Played [sweeps]Set
	// Home are the cards on the foundations at the end, and Wanted those that then have a place.
	Home, Wanted Set
}

// greedyTable is the table of a [GreedyPlay]. A card that turns up stays unknown, and takes nothing.
type greedyTable struct {
	surface
	home, played Set
	spaces       int
}

// PlayGreedily plays the known cards through the passes that are left.
func (b *Board) PlayGreedily() GreedyPlay {
	s := greedyTable{surface: b.surface(), home: b.Home, spaces: b.Spaces()}
	s.settle()
	var r GreedyPlay
	order, known, waste := b.Order, int(b.Known), int(b.Waste)
	covered := b.Awaited == Stock
	for pass := range sweeps {
		if b.Unlimited() || pass <= int(b.Turns) {
			known = s.goThrough(order[:known], waste, int(b.Rules.Draw), covered, b.Undrawn == 0)
			waste, covered = 0, false
		}
		r.Played[pass] = s.played
	}
	r.Home, r.Wanted = s.home, s.fits|s.home.Due()
	return r
}

// goThrough plays the rest of a pass. It closes up the cards that stay, and returns their number.
func (s *greedyTable) goThrough(order []Card, waste, draw int, covered, whole bool) int {
	for next := waste; ; covered = false {
		for !covered && waste > 0 && (s.fits | s.home.Due()).Has(order[waste-1]) {
			waste--
			s.take(order[waste].Set())
		}
		if next == len(order) {
			return waste
		}
		covered = !whole && next+draw > len(order)
		for end := min(next+draw, len(order)); next < end; next++ {
			order[waste] = order[next]
			waste++
		}
		if covered {
			return waste
		}
	}
}

func (s *greedyTable) take(card Set) {
	s.played |= card
	if card&s.home.Due() != 0 {
		s.home |= card
	} else {
		s.occupy(card)
		s.faceUp |= card
		s.tops |= card
	}
	s.settle()
}

// occupy uses up a place that the card fits.
func (s *greedyTable) occupy(card Set) {
	if card&Kings != 0 {
		s.spaces--
	}
	places := card.Parents() & s.tops
	s.tops &^= places & -places
}

// settle makes the columns' moves: heads first, then cards that can go home.
func (s *greedyTable) settle() {
	for {
		s.fits = s.tops.Children()
		if s.spaces > 0 {
			s.fits |= Kings
		}
		var card Set
		if moving := s.heads & s.fits; moving != 0 {
			card = moving & -moving
			s.occupy(card)
		} else if rising := s.tops & s.home.Due(); rising != 0 {
			card = rising & -rising
			s.home |= card
			s.tops &^= card
			s.faceUp &^= card
			if under := card.Parents() & s.faceUp &^ s.tops; card&s.heads == 0 {
				s.tops |= under & -under
			}
		} else {
			return
		}
		if card&(s.lone|Kings&^s.heads) != 0 {
			s.spaces++
		}
		s.played |= card & s.heads
		s.heads &^= card
		s.lone &^= card
	}
}

// Spaces returns the number of empty columns.
func (b *Board) Spaces() int {
	n := 0
	for i, run := range &b.Runs {
		if run == 0 && b.Down[i] == 0 {
			n++
		}
	}
	return n
}
