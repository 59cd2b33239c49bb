package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"harpan/internal/adviser/board"
	"harpan/internal/adviser/value"
)

// Effort is how much work goes into one decision. It counts boards and
// guesses, never time, so that every machine decides alike.
type Effort struct {
	// Budget is the number of boards in the search for lines.
	Budget int
	// Lines is how many of the best lines are tried out.
	Lines int
	// Guesses is how many guesses at the unseen cards are shared out in each round.
	Guesses int
	// Depth is how many new cards or draws a trial plays past.
	Depth int
	// TrialBudget is the number of boards in each search of a trial.
	TrialBudget int
}

var (
	// contest is how far below the best estimate a line may be and still be tried.
	Contest = value.Certain / 16
	// priorGuesses is how many trials a line's own estimate counts as.
	PriorGuesses int64 = 4
)

// Usual is the effort of a decision.
var Usual = Effort{Budget: 300, Lines: 6, Guesses: 64, Depth: 1, TrialBudget: 20}

// EffortFor returns the effort for a board.
func EffortFor(b *board.Board) Effort {
	e := Usual
	if b.Unseen == 0 {
		e.Budget *= 8
	}
	return e
}

// Candidate is a line that may be the best.
type Candidate struct {
	Steps []board.Step
	End
	total int64
}

// Candidates returns the lines worth trying out, the most promising first.
// There is always one, though it may have no steps.
func (s *Searcher) Candidates(b *board.Board) []Candidate {
	e := EffortFor(b)
	best := s.Search(b, e.Budget)
	var candidates []Candidate
	for _, end := range s.Ends(e.Lines) {
		rival := end.Board.Awaited != board.Nowhere && best.Board.Awaited != board.Nowhere
		if end == best || rival && end.Worth+Contest >= best.Worth {
			candidates = append(candidates, Candidate{Steps: s.Line(end), End: end})
		}
	}
	return candidates
}

// Choose plays the candidates on against the same guesses at the unseen cards,
// dropping the worse half after each round, and returns the one that is left.
func (s *Searcher) Choose(ctx context.Context, b *board.Board, candidates []Candidate) (Candidate, error) {
	e := EffortFor(b)
	candidates = slices.Clone(candidates)
	for i := range candidates {
		candidates[i].total = PriorGuesses * int64(candidates[i].Worth)
	}
	random, unseen := rand.NewPCG(b.Key(), uint64(b.Unseen)), b.Unseen.Len()
	var world board.World
	for guessed := 0; len(candidates) > 1; {
		for range e.Guesses / len(candidates) {
			if err := ctx.Err(); err != nil {
				return Candidate{}, err
			}
			if guessed%unseen == 0 {
				world = b.Guess(random)
			}
			world.Rotate()
			guessed++
			for i := range candidates {
				candidates[i].total += int64(s.trial(candidates[i].Board, &world, e) - StepCost*value.Chance(len(candidates[i].Steps)))
			}
		}
		slices.SortStableFunc(candidates, func(x, y Candidate) int { return cmp.Compare(y.total, x.total) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return candidates[0], nil
}

// trial plays on from a board that awaits a card. The world supplies each card
// as it shows, and the play never sees the others.
func (s *Searcher) trial(b board.Board, world *board.World, e Effort) value.Chance {
	for depth := 1; ; depth++ {
		world.Show(&b)
		end := s.Search(&b, e.TrialBudget)
		if b = end.Board; depth == e.Depth || b.Awaited == board.Nowhere {
			return end.Estimate.Worth(b.Rules)
		}
	}
}
