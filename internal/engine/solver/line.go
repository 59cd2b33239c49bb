package solver

import (
	"slices"

	"harpan/game"
)

// actions returns every action of the best line, those between its steps included.
func (s *search) actions() []action {
	var line []action
	start := s.root
	s.settle(&start, &line)
	for i := range s.best {
		from := &s.best[i]
		s.region.explore(&s.layout, from)
		if i+1 < len(s.best) {
			line = append(line, s.actionsOfStep(from, &s.best[i+1])...)
		}
	}
	highest := slices.MaxFunc(s.region.members, func(a, b member) int { return a.up.count() - b.up.count() })
	return append(line, s.region.wayTo(highest)...)
}

// actionsOfStep finds again how a step leads from the region just explored to the next state.
func (s *search) actionsOfStep(from, to *state) []action {
	for _, m := range s.region.members {
		for t, movers := range m.fresh {
			for ; movers != 0; movers &= movers - 1 {
				a := action{movers.lowest(), target(t)}
				next, line := m.at(from), []action{a}
				s.apply(&next, a, s.region.inPass)
				s.settle(&next, &line)
				if next == *to {
					return append(s.region.wayTo(m), line...)
				}
			}
		}
	}
	return nil
}

// wayTo returns the reversible moves from the region's first member to this one.
func (r *region) wayTo(m member) []action {
	var way []action
	for ; m.by.card != 0; m = r.members[m.from] {
		way = append(way, m.by)
	}
	slices.Reverse(way)
	return way
}

// replay turns actions into moves by playing them under the game's own rules.
type replay struct {
	position game.Position
	moves    []game.Move
}

// playActions returns the moves, if all are legal and leave at least goal cards on the foundations.
func playActions(p game.Position, line []action, goal int) ([]game.Move, bool) {
	r := replay{position: p}
	for _, a := range line {
		if !r.act(a) {
			return nil, false
		}
	}
	return r.moves, r.position.OnFoundations() >= goal
}

func (r *replay) play(m game.Move) bool {
	next, err := r.position.Apply(m)
	if err != nil {
		return false
	}
	r.position, r.moves = next, append(r.moves, m)
	return true
}

func (r *replay) act(a action) bool {
	from, count := r.find(a.card)
	if from == game.Waste && !r.clickTo(a.card) {
		return false
	}
	if a.to != toFoundation {
		return r.place(from, count, a)
	}
	if count > 1 && !r.place(from, count-1, action{}) {
		return false
	}
	return r.play(game.Move{From: from, To: game.OwnFoundation, Count: 1})
}

// find returns the pile to play a card from, and how many cards move with it.
func (r *replay) find(c cards) (from game.Pile, count int) {
	p := &r.position
	for i := range game.Columns {
		column := game.Column(i)
		for j, n := p.FaceDown(column), p.Len(column); j < n; j++ {
			if single(p.Card(column, j)) == c {
				return column, n - j
			}
		}
	}
	for suit := game.Clubs; suit <= game.Spades; suit++ {
		if r.topIs(game.Foundation(suit), c) {
			return game.Foundation(suit), 1
		}
	}
	return game.Waste, 1
}

func (r *replay) topIs(pile game.Pile, c cards) bool {
	top := r.position.Top(pile)
	return top != game.NoCard && single(top) == c
}

// clickTo brings a card to the top of the waste, in this pass or the next.
func (r *replay) clickTo(c cards) bool {
	for clicks := 0; !r.topIs(game.Waste, c); clicks++ {
		if clicks > game.DeckSize || !r.play(game.StockClick()) {
			return false
		}
	}
	return true
}

// place moves cards to the action's parent if that is bare, or else to any column that takes them.
func (r *replay) place(from game.Pile, count int, a action) bool {
	parent := a.card << 4
	if a.to == toCrossed {
		parent = parent.twins()
	}
	var choice game.Move
	for i := range game.Columns {
		m := game.Move{From: from, To: game.Column(i), Count: uint8(count)}
		if r.position.Check(m) == nil && (choice.Count == 0 || r.topIs(m.To, parent)) {
			choice = m
		}
	}
	return r.play(choice)
}
