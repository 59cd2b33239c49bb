package search

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// Candidate is a line that may be the best.
type Candidate struct {
	Steps []board.Step
	End
	// pointsCost is the part of its costs that is really paid, in points.
	pointsCost value.Chance
}

// Candidates returns the lines worth trying out, the most promising first.
// There is always one, though it may have no steps.
func (s *Searcher) Candidates(b *board.Board) []Candidate {
	if b.Rules.Scoring == game.Standard {
		return s.candidatesForPoints(b)
	}
	return s.candidates(b)
}

func (s *Searcher) candidates(b *board.Board) []Candidate {
	effort := s.effortFor(b.Rules)
	boards := effort.Boards
	if b.Unseen == 0 {
		boards = endgameBoards
	}
	best := s.Search(b, boards)
	var candidates []Candidate
	for _, end := range s.Ends(effort.candidates) {
		if end.worth+effort.candidateGap >= best.worth {
			candidates = append(candidates, Candidate{Steps: s.Line(end), End: end})
		}
	}
	return candidates
}

// Choose returns the candidate that does best over the cards that may show.
// All are tried with each next card, and those still close are played further.
func (s *Searcher) Choose(ctx context.Context, b *board.Board, candidates []Candidate) (Candidate, error) {
	if len(candidates) == 1 {
		return candidates[0], nil
	}
	r, effort := s.newRace(b, candidates), s.effortFor(b.Rules)
	if err := r.run(ctx, firstRound(b)); err != nil {
		return Candidate{}, err
	}
	r.field = r.field[:min(len(r.field), effort.finalists)]
	if err := r.run(ctx, effort.final); err != nil {
		return Candidate{}, err
	}
	return *r.field[0].Candidate, nil
}
