package review

import (
	"context"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/solver"
)

// Study is work for the background. What it finds is noted by functions for the
// main thread: those that it posts on the way, and the one that it returns.
type Study func(ctx context.Context, post func(note func())) (note func())

// hinted is what the hints make of the deal.
type hinted struct {
	end game.Position
	// madeLosingMove says that they too would have made the move that lost the game.
	madeLosingMove bool
}

// NextStudy returns what the layer looked at needs most, or nil if it has all.
func (r *Review) NextStudy() Study {
	switch {
	case r.layer == Coach && !r.coached.Done:
		return r.askCoach(r.Record())
	case r.layer == Coach:
		return nil
	case r.verdict == nil:
		return r.findVerdict(r.played.game.Start(), r.played.moves)
	case r.par == nil && r.played.end.Rules().Scoring == game.Vegas:
		return r.findPar(r.played.game.Start(), r.played.moves)
	case r.hinted == nil:
		return r.askHints(r.Record(), r.verdict.LostAt)
	default:
		return nil
	}
}

// A study fails only when it is cancelled, and its notes then go unused.

func (r *Review) askCoach(record game.Record) Study {
	return func(ctx context.Context, post func(func())) func() {
		note := func(j coach.Judgement) func() { return func() { r.coached = j } }
		j, _ := coach.Judge(ctx, record, coach.Options{FreeStop: r.options.FreeStop, Progress: func(j coach.Judgement) { post(note(j)) }})
		return note(j)
	}
}

func (r *Review) findVerdict(start game.Position, moves []game.Move) Study {
	return func(ctx context.Context, post func(func())) func() {
		posted := 0
		j := solver.Judge(ctx, start, moves, solver.Limits{Time: 10 * time.Second}, func(done float64) {
			if percent := int(done * 100); percent != posted {
				posted = percent
				post(func() { r.searched = percent })
			}
		})
		return func() {
			r.verdict = &j
			if len(j.Rescue) > 0 {
				r.setBestWay(slices.Concat(moves[:j.RescueFrom], j.Rescue))
			}
			if r.overview {
				r.Open(r.layer)
			}
		}
	}
}

func (r *Review) findPar(start game.Position, moves []game.Move) Study {
	return func(ctx context.Context, _ func(func())) func() {
		par := solver.Par(ctx, start, moves, solver.Limits{Time: 3 * time.Second}, nil)
		return func() {
			r.par = &par
			if !r.HasBestWay() && par.Par > r.played.end.OnFoundations() {
				r.setBestWay(par.ParMoves)
			}
		}
	}
}

func (r *Review) setBestWay(moves []game.Move) {
	record := r.Record()
	record.Moves, record.Cursor = moves, len(moves)
	r.best = newLine(record)
}

func (r *Review) askHints(record game.Record, lostAt int) Study {
	return func(ctx context.Context, _ func(func())) func() {
		g := game.New(record.Deal, record.Rules)
		_, _ = adviser.Autoplay(ctx, g)
		found := hinted{end: g.Position()}
		if lostAt > 0 {
			record.Cursor = lostAt - 1
			g, _ = game.Resume(record)
			hint, _ := adviser.Advise(ctx, adviser.RecentViews(g))
			found.madeLosingMove = hint.Move == record.Moves[lostAt-1]
		}
		return func() { r.hinted = &found }
	}
}
