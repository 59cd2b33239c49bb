package search

import (
	"cmp"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/endgame"
	"harpan/internal/engine/adviser/value"
)

// passCost is the chance of winning that a pass through the stock is set against, where it costs 100 points.
const passCost = value.Certain / 128

// candidatesForPoints is [Searcher.Candidates] in standard scoring, where the win still comes first.
func (s *Searcher) candidatesForPoints(b *board.Board) []Candidate {
	if steps := endgame.Plan(*b); steps != nil {
		end := after(*b, steps)
		return []Candidate{{Steps: steps, End: End{Board: end, Estimate: value.Final(&end)}}}
	}
	candidates := s.candidates(b)
	if board.TurnOversCost(b.Rules) && b.FreeStock() && candidates[0].Board.Awaited != board.Nowhere {
		candidates = s.withLinesInStockOrder(b, candidates)
	}
	for i := range candidates {
		candidates[i].Steps = withDetours(*b, candidates[i].Steps)
	}
	return candidates
}

// withLinesInStockOrder adds the lines of a player who goes through the stock in order, and charges every line for the
// stock that it passes. The plain search treats a stock that can be gone round for ever as a heap to pick from.
func (s *Searcher) withLinesInStockOrder(b *board.Board, candidates []Candidate) []Candidate {
	limited := *b
	limited.Rules.Passes, limited.Turns = game.ThreePasses, 1
	s.assumingLimit = true
	s.Search(&limited, s.effortFor(b.Rules).Boards)
	s.assumingLimit = false
	for _, end := range s.Ends(s.effortFor(b.Rules).candidates) {
		steps := s.Line(end)
		end.Board = after(*b, steps)
		if end.Board.Awaited != board.Nowhere {
			candidates = append(candidates, Candidate{Steps: steps, End: end})
		}
	}
	for i := range candidates {
		c := &candidates[i]
		c.pointsCost = pointsCost(len(c.Steps), turnOvers(*b, c.Steps), &c.Board)
		c.worth = c.Estimate.Worth(b.Rules) - c.pointsCost
	}
	slices.SortStableFunc(candidates, func(x, y Candidate) int { return cmp.Compare(y.worth, x.worth) })
	return candidates
}

// pointsCost charges a line for its turn-overs, and for the cards that it leaves in the
// waste as a share of the next. Steps cost little: most are stock cards played in passing.
func pointsCost(steps, turnOvers int, end *board.Board) value.Chance {
	return value.Chance(steps)*stepCost/8 + passCost*value.Chance(turnOvers) + passCost*value.Chance(end.Waste)/value.Chance(end.Known+2)
}

func turnOvers(b board.Board, steps []board.Step) int {
	n := 0
	for _, step := range steps {
		if step.From == board.Talon && b.NeedsTurn(step.Card) {
			n++
		}
		b.Play(step)
	}
	return n
}

// withDetours sends stock cards up by way of a column wherever one takes them.
func withDetours(b board.Board, steps []board.Step) []board.Step {
	var line []board.Step
	for _, step := range steps {
		if down, found := b.Detour(step); found {
			line = append(line, down, board.Step{Card: step.Card, From: down.To, To: board.Home})
		} else {
			line = append(line, step)
		}
		b.Play(step)
	}
	return line
}

func after(b board.Board, steps []board.Step) board.Board {
	for _, step := range steps {
		b.Play(step)
	}
	return b
}

// judge asks the network about a board, under the real rules.
func (s *Searcher) judge(b *board.Board) value.Estimate {
	if !s.assumingLimit {
		return s.network.Estimate(b)
	}
	free := *b
	free.Rules.Passes, free.Turns = game.UnlimitedPasses, 0
	return s.network.Estimate(&free)
}
