package solver

import "harpan/game"

// outcome is how the search of a state ended.
type outcome uint8

const (
	failed  outcome = iota // the goal cannot be reached from it
	reached                // the search has all it came for
	paused                 // the run or the budget ended first
)

const (
	firstRunNodes = 100
	// Each run is longer than the last by one part in runGrowth.
	runGrowth = 50
	// nodesBeforeRelaxing spares easy states the looser game, whose nodes cost more.
	nodesBeforeRelaxing = 32
)

// step is a state that the search has reached or may try.
type step struct {
	state
	score int32
}

// search looks depth first for lines that bring cards to the foundations.
type search struct {
	layout
	budget *budget
	root   state

	// goal is how many cards a line must bring up to be of interest. It rises with every line found.
	goal int
	// enough ends the search when a line brings up that many.
	enough int
	// unseen cards end the search too, when one is turned up.
	unseen cards
	// best is the settled states that the best line passes.
	best []state

	losses  lossTable
	region  region
	path    []state
	steps   []step
	order   order
	pauseAt int64
	relaxed relaxed
}

// newSearch prepares a search for a win. It must be released.
func newSearch(p *game.Position, b *budget) *search {
	s := &search{budget: b, goal: game.DeckSize, enough: game.DeckSize, losses: newLossTable(b.bytes)}
	s.layout = newLayout(p)
	s.root = s.stateOf(p)
	s.relaxed = relaxed{layout: &s.layout, budget: b, wholeTalon: s.root.talon}
	return s
}

// moveTo turns to the search for a win from a later position of the same game. What is known to be lost is kept.
func (s *search) moveTo(p *game.Position) {
	s.root, s.goal = s.stateOf(p), game.DeckSize
}

func (s *search) release() { s.losses.release() }

// run searches in one order after another, for longer and longer. A bad early
// choice can hide an easy win behind a hard loss, and a new start gets round it.
// What is proven lost is kept, so a proof loses next to nothing by the restarts.
func (s *search) run() outcome { return s.runWhile(func() bool { return true }) }

// runWhile is like run, but asks before each restart whether to go on.
func (s *search) runWhile(goOn func() bool) outcome {
	start := s.root
	s.settle(&start, nil)
	length := int64(firstRunNodes)
	for run := 0; ; run++ {
		if run > 0 && s.mayRelax() && s.relaxed.decide(&start, s.goal, length) == failed {
			return failed
		}
		s.order = newOrder(&s.layout, run)
		s.pauseAt = s.budget.nodes + length
		length += length / runGrowth
		s.path, s.steps = s.path[:0], s.steps[:0]
		if o := s.visit(&start); o != paused || s.budget.exhausted() || !goOn() {
			return o
		}
	}
}

// mayRelax reports whether the goal is one that the looser games know about.
func (s *search) mayRelax() bool { return s.unseen == 0 }

func (s *search) visit(st *state) outcome {
	if s.budget.nodes >= s.pauseAt || s.budget.exhausted() {
		return paused
	}
	s.budget.nodes++
	if s.relaxed.knownLost(st) {
		return failed
	}
	if !s.mayRelax() || !s.blocked(st, s.goal) {
		s.path = append(s.path, *st)
		s.region.explore(&s.layout, st)
		if s.record(st) {
			return reached
		}
		if o := s.trySteps(st); o != failed {
			return o
		}
		s.path = s.path[:len(s.path)-1]
	}
	s.losses.add(s.key(st))
	return failed
}

// trySteps visits the states after a step from the region just explored. The
// looser game is asked when they prove hard, and is given work in proportion.
func (s *search) trySteps(st *state) outcome {
	first, entered := len(s.steps), s.budget.nodes
	s.addSteps(st)
	ask, askAt := s.mayRelax(), int64(nodesBeforeRelaxing)
	for len(s.steps) > first {
		if spent := s.budget.nodes - entered; ask && spent >= askAt {
			o := s.relaxed.decide(st, s.goal, 2*spent)
			if o == failed {
				break
			}
			ask, askAt = o == paused, 2*(s.budget.nodes-entered)
		}
		next := s.takeBest(first)
		if s.losses.lost(s.key(&next)) {
			continue
		}
		if o := s.visit(&next); o != failed {
			return o
		}
	}
	s.steps = s.steps[:first]
	return failed
}

// record keeps the path if its last region reaches the goal, and reports whether that is enough.
func (s *search) record(st *state) bool {
	for i := range s.region.members {
		if up := s.region.members[i].up.count(); up >= s.goal {
			s.goal, s.best = up+1, append(s.best[:0], s.path...)
		}
	}
	return s.goal > s.enough || (st.heads|st.placed|st.up)&s.unseen != 0
}

// addSteps adds the steps from the region just explored.
func (s *search) addSteps(st *state) {
	for i := range s.region.members {
		m := &s.region.members[i]
		for to, movers := range m.fresh {
			for ; movers != 0; movers &= movers - 1 {
				a := action{movers.lowest(), target(to)}
				s.steps = append(s.steps, step{state: m.at(st)})
				next := &s.steps[len(s.steps)-1]
				s.apply(&next.state, a, s.region.inPass)
				waste := next.waste
				s.settle(&next.state, nil)
				next.score = s.order.score(&s.layout, st, &next.state, a.card, waste)
			}
		}
	}
}

// takeBest removes and returns the most promising of the steps from index first on.
func (s *search) takeBest(first int) state {
	steps, best := s.steps[first:], 0
	for i := range steps {
		if steps[i].score > steps[best].score {
			best = i
		}
	}
	st := steps[best].state
	steps[best] = steps[len(steps)-1]
	s.steps = s.steps[:len(s.steps)-1]
	return st
}
