package solver

import (
	"context"
	"slices"

	"harpan/game"
	"harpan/internal/engine/trail"
)

// ParResult is the most that could be made of a deal.
type ParResult struct {
	// Par is the most cards found to reach the foundations, and never fewer than the player had there at any time.
	Par int
	// ParMoves bring them there from the deal.
	ParMoves []game.Move
	// ParProven says that no line brings up more.
	ParProven bool
}

// Par searches for the most cards that can reach the foundations from the
// start. The moves and progress are as for [Judge].
func Par(ctx context.Context, start game.Position, moves []game.Move, l Limits, progress func(done float64)) ParResult {
	meter := meter{report: progress}
	defer meter.show(1)
	r := playersPar(trail.Of(start, moves), moves)
	if r.ParProven {
		return r
	}
	// A search for nothing less than a win can cut off far more, so it goes first.
	b := newBudget(ctx, l)
	s := newSearch(&start, b)
	verdict, line := s.verdict(&start, s.runWhile(func() bool { meter.show(b.used()); return b.used() < 0.5 }))
	s.release()
	if verdict == Win {
		return ParResult{game.DeckSize, line.tidyMoves(ctx), true}
	}
	r.improve(&start, b, meter.show)
	return r
}

// playersPar returns the player's own best.
func playersPar(positions trail.Trail, moves []game.Move) ParResult {
	best, most := 0, -1
	for i, p := range positions.From(0) {
		if p.OnFoundations() > most {
			best, most = i, p.OnFoundations()
		}
	}
	return ParResult{most, slices.Clone(moves[:best]), most == game.DeckSize}
}

// improve searches for better and better lines until there are none, or the budget ends.
func (r *ParResult) improve(start *game.Position, b *budget, progress func(done float64)) {
	s := newSearch(start, b)
	defer s.release()
	s.goal = r.Par + 1
	finished := s.runWhile(func() bool { progress(b.used()); return true }) != paused
	if s.best != nil {
		line := s.prove(start, s.goal-1)
		if line == nil {
			return
		}
		r.Par, r.ParMoves = line.goal, line.tidyMoves(b.ctx)
	}
	r.ParProven = finished
}
