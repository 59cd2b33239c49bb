package solver

import (
	"context"
	"math/bits"
	"slices"

	"harpan/game"
)

// tidier shortens a line by trying small changes and keeping those that save moves.
type tidier struct {
	// layout always says whole runs, so that its states tell which twin a card lies on.
	layout
	maySplit bool
	goal     int

	line []action
	// before holds the state before each action and after the last, and spent the moves made by then.
	before []state
	spent  []int
}

// tidy returns a line from the position that also brings goal cards up, in as few moves as it can find.
func tidy(ctx context.Context, p *game.Position, line []action, goal int) []action {
	t := tidier{layout: newLayout(p), maySplit: !p.Rules().WholeRuns, goal: goal}
	t.wholeRuns = true
	t.before, t.spent = []state{t.stateOf(p)}, []int{0}
	if !t.adopt(line) {
		return line
	}
	for improved := true; improved; {
		improved = false
		for i := len(t.line) - 1; i >= 0 && ctx.Err() == nil; i-- {
			for i < len(t.line) && (t.shorten(i) || t.reorder(i)) {
				improved = true
			}
		}
	}
	return t.line
}

// shorten tries to do without action i, or to do it and the card's next action as one or not at all.
func (t *tidier) shorten(i int) bool {
	a := t.line[i]
	if t.try(i, i+1) {
		return true
	}
	if a.to != toFoundation && t.try(i, i+1, []action{{a.card, toColumn + toCrossed - a.to}}) {
		return true
	}
	j := i + 1 + slices.IndexFunc(t.line[i+1:], func(b action) bool { return b.card == a.card })
	return j > i && (t.try(i, j+1, t.line[i+1:j]) || t.try(i, j+1, t.line[j:j+1], t.line[i+1:j]))
}

// reorder tries action i at other times, if it can be one that costs clicks or a move from twin to twin.
func (t *tidier) reorder(i int) bool {
	if t.before[i].talon&t.line[i].card == 0 && t.spent[i+1]-t.spent[i] == 1 {
		return false
	}
	for j := range t.line {
		if j < i && t.try(j, i+1, t.line[i:i+1], t.line[j:i]) || j > i && t.try(i, j+1, t.line[i+1:j+1], t.line[i:i+1]) {
			return true
		}
	}
	return false
}

// try puts the parts in place of line[from:to], if that makes a legal line of fewer moves.
func (t *tidier) try(from, to int, parts ...[]action) bool {
	s, moves := t.before[from], t.spent[from]
	for _, part := range parts {
		for _, a := range part {
			if !t.perform(&s, a, &moves) {
				return false
			}
		}
	}
	// Once the two lines meet, they go on alike.
	i := to
	for ; i < len(t.line) && s != t.before[i]; i++ {
		if !t.perform(&s, t.line[i], &moves) {
			return false
		}
	}
	if moves >= t.spent[i] || i == len(t.line) && s.up.count() < t.goal {
		return false
	}
	return t.adopt(slices.Concat(t.line[:from], slices.Concat(parts...), t.line[to:]))
}

func (t *tidier) adopt(line []action) bool {
	t.line, t.before, t.spent = line, t.before[:1], t.spent[:1]
	s, moves := t.before[0], 0
	for _, a := range line {
		if !t.perform(&s, a, &moves) {
			return false
		}
		t.before, t.spent = append(t.before, s), append(t.spent, moves)
	}
	return true
}

// perform makes an action if it is legal, the way that replay would, and counts its moves.
func (t *tidier) perform(s *state, a action, moves *int) bool {
	c := a.card
	foundation, column, crossed := t.options(s)
	switch {
	case a.to == toFoundation:
		if foundation&c == 0 {
			if !t.uncover(s, c) {
				return false
			}
			*moves++
		}
	case c&(column|crossed)&(s.heads|s.talon|s.up&^s.up.predecessors()) == 0:
		return false
	case c&column == 0:
		a.to = toCrossed
	case c&crossed == 0:
		a.to = toColumn
	}
	inPass := c
	if c&s.talon != 0 {
		clicks, turnOver := t.clicksTo(s, c)
		if clicks < 0 {
			return false
		}
		*moves += clicks
		if turnOver {
			inPass = 0
		}
	}
	t.apply(s, a, inPass)
	*moves++
	return true
}

// uncover moves the run on a card to its twin, if that lets the card go up.
func (t *tidier) uncover(s *state, c cards) bool {
	if !t.maySplit || c&s.next()&(s.heads|s.placed) == 0 || t.bare(s)&c.twins() == 0 {
		return false
	}
	s.crossed ^= c.pairs() >> 4 & s.placed
	return true
}

// clicksTo returns how many clicks bring a talon card to the top of the waste, or -1 if none do.
func (l *layout) clicksTo(s *state, c cards) (clicks int, turnOver bool) {
	size, waste := bits.OnesCount32(s.left), int(s.waste)
	wanted := bits.OnesCount32(s.left&(1<<l.place[c.index()]-1)) + 1
	draws := func(n int) int { return (n + l.draw - 1) / l.draw }
	switch {
	case wanted == size || wanted >= waste && (wanted-waste)%l.draw == 0:
		return draws(wanted - waste), false
	case wanted%l.draw == 0 && (s.turns > 0 || !l.limited):
		return draws(size-waste) + 1 + draws(wanted), true
	default:
		return -1, false
	}
}
