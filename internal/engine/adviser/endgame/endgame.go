// Package endgame plans a win, with few turn-overs and many points, once no card is hidden.
package endgame

import (
	"cmp"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

const (
	// boards is the budget of one attempt. It keeps a plan within a few milliseconds.
	boards = 2000
	// mostTurns is the most turn-overs that a board can count.
	mostTurns = 3
)

// planner is a depth-first search for the win that lays most talon cards on the
// columns. For a given number of turn-overs, nothing else changes the score.
type planner struct {
	// patient leaves safe cards in the columns, where talon cards can use them. It makes wins harder to find.
	patient bool
	// visited holds the most placings with which each board has been reached.
	visited map[uint64]int
	budget  int

	line, best   []board.Step
	bestPlacings int
}

// Plan returns steps that win from a board with no unseen card, or nil if it finds none.
func Plan(b board.Board) []board.Step {
	if b.Unseen != 0 {
		return nil
	}
	allowed := b.Turns
	if b.Unlimited() {
		// Under a limit the board keeps count of the turn-overs.
		b.Rules.Passes, allowed = game.ThreePasses, mostTurns
	}
	p := planner{visited: map[uint64]int{}, bestPlacings: -1}
	for b.Turns = 0; b.Turns <= allowed; b.Turns++ {
		p.attempt(b, false)
		if p.best != nil {
			if b.Rules.Scoring == game.Standard {
				p.attempt(b, true)
			}
			return p.best
		}
	}
	return nil
}

func (p *planner) attempt(b board.Board, patient bool) {
	clear(p.visited)
	p.patient, p.budget = patient, boards
	p.visit(b, 0)
}

func (p *planner) visit(b board.Board, placings int) {
	if placings+int(b.Known) <= p.bestPlacings || p.budget == 0 {
		return
	}
	if b.Won() {
		p.best, p.bestPlacings = slices.Clone(p.line), placings
		return
	}
	key := b.Key()
	if before, seen := p.visited[key]; seen && before >= placings {
		return
	}
	p.visited[key] = placings
	var buf [16]board.Step
	for _, step := range p.steps(&b, buf[:0]) {
		next, gain := b, 0
		if b.Rules.Scoring == game.Standard {
			step, _ = b.Detour(step)
			if step.From == board.Talon && step.To.IsColumn() {
				gain = 1
			}
		}
		next.Play(step)
		p.line = append(p.line, step)
		p.visit(next, placings+gain)
		p.line = p.line[:len(p.line)-1]
	}
}

// steps returns the steps to try, those that pass over fewest talon cards first.
func (p *planner) steps(b *board.Board, buf []board.Step) []board.Step {
	if step, forced := b.Forced(); forced && (!p.patient || b.Known == 0) {
		return append(buf, step)
	}
	p.budget--
	delay := func(s board.Step) int {
		if s.From != board.Talon {
			return 1
		}
		passed := slices.Index(b.Order[:b.Known], s.Card) - int(b.Waste)
		if b.NeedsTurn(s.Card) {
			passed += 2 * board.TalonSize
		}
		return 2 * passed
	}
	steps := b.Steps(buf, 0)
	slices.SortStableFunc(steps, func(x, y board.Step) int { return cmp.Compare(delay(x), delay(y)) })
	return steps
}
