package search

import (
	"context"
	"math/rand/v2"

	"harpan/internal/adviser/board"
	"harpan/internal/adviser/value"
)

// Candidate is a line that may be the best.
type Candidate struct {
	Steps []board.Step
	End
}

// Candidates returns the lines worth trying out, the most promising first.
// There is always one, though it may have no steps.
func (s *Searcher) Candidates(b *board.Board) []Candidate {
	effort := effortFor(b.Rules)
	boards := effort.boards
	if b.Unseen == 0 {
		boards = endgameBoards
	}
	best := s.Search(b, boards)
	var candidates []Candidate
	for _, end := range s.Ends(effort.candidates) {
		if end.worth+effort.contest >= best.worth {
			candidates = append(candidates, Candidate{s.Line(end), end})
		}
	}
	return candidates
}

// Choose returns the candidate that leads to the best next line, on average
// over the cards that it may show.
func (s *Searcher) Choose(ctx context.Context, b *board.Board, candidates []Candidate) (Candidate, error) {
	best, bestWorth := candidates[0], -value.Certain
	if len(candidates) == 1 {
		return best, nil
	}
	world := b.Guess(rand.NewPCG(b.Key(), uint64(b.Unseen)))
	for _, c := range candidates {
		if err := ctx.Err(); err != nil {
			return Candidate{}, err
		}
		// The line's own estimate keeps a small say, and its costs stand.
		surprise := s.tryOut(&c.Board, world) - c.Estimate.Worth(b.Rules)
		if worth := c.worth + surprise*7/8; worth > bestWorth {
			best, bestWorth = c, worth
		}
	}
	return best, nil
}

// tryOut shows a waiting board each unseen card in turn, and returns the mean
// worth of the best line after it. No search sees more than the card or the
// draw that was shown.
func (s *Searcher) tryOut(waiting *board.Board, world board.World) value.Chance {
	var total value.Chance
	guesses := waiting.Unseen.Len()
	for range guesses {
		b := *waiting
		world.Rotate()
		world.Show(&b)
		total += s.Search(&b, effortFor(b.Rules).trialBoards).Estimate.Worth(b.Rules)
	}
	return total / value.Chance(guesses)
}
