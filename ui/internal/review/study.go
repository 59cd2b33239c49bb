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

// NextStudy returns what the layer looked at needs most, or nil if it has all.
func (r *Review) NextStudy() Study {
	switch {
	case r.layer == Coach && !r.coached.Done:
		return r.askCoach(r.Record())
	case r.layer != Coach && r.verdict == nil:
		return r.findVerdict(r.Record())
	case r.byHints == nil:
		return r.askHints(r.Record())
	case r.par == nil:
		return r.findPar(r.played.game.Start(), r.played.moves)
	default:
		return nil
	}
}

// A study fails only when it is cancelled, and its notes then go unused.

func (r *Review) askCoach(record game.Record) Study {
	return func(ctx context.Context, post func(func())) func() {
		note := func(j coach.Judgement) func() {
			return func() {
				r.coached = j
				r.reopen()
			}
		}
		j, _ := coach.Judge(ctx, record, coach.Options{FreeStop: r.options.FreeStop, Progress: func(j coach.Judgement) { post(note(j)) }})
		return note(j)
	}
}

// reopen takes the table to a new finding, unless the player has gone somewhere else.
func (r *Review) reopen() {
	if r.overview {
		r.Open(r.layer)
	}
}

func (r *Review) findVerdict(record game.Record) Study {
	start, moves := r.played.game.Start(), r.played.moves
	return func(ctx context.Context, post func(func())) func() {
		posted := 0
		j := solver.Judge(ctx, start, moves, solver.Limits{Time: 10 * time.Second}, func(done float64) {
			if percent := int(done * 100); percent != posted {
				posted = percent
				post(func() { r.searched = percent })
			}
		})
		hintsLoseToo := j.LostAtProven && j.LostAt > 0 && isHint(ctx, record, j.LostAt)
		return func() {
			r.verdict, r.hintsLoseToo = &j, hintsLoseToo
			if len(j.Rescue) > 0 {
				r.setBestWay(slices.Concat(moves[:j.RescueFrom], j.Rescue))
			}
			r.reopen()
		}
	}
}

// isHint reports whether the hints would have made a game's move, numbered from 1.
func isHint(ctx context.Context, record game.Record, number int) bool {
	record.Cursor = number - 1
	g, _ := game.Resume(record)
	hint, _ := adviser.Advise(ctx, adviser.RecentViews(g))
	return hint.Move == record.Moves[number-1]
}

func (r *Review) findPar(start game.Position, moves []game.Move) Study {
	return func(ctx context.Context, _ func(func())) func() {
		par := solver.Par(ctx, start, moves, solver.Limits{Time: 3 * time.Second}, nil)
		return func() {
			r.par = &par
			if r.best.game == nil && par.Par > r.played.end.OnFoundations() {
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

// HintsResult returns where the hints end on a deal.
type HintsResult func(context.Context, game.Deal, game.Rules) (game.Position, error)

func (r *Review) askHints(record game.Record) Study {
	return func(ctx context.Context, _ func(func())) func() {
		end, _ := r.options.HintsResult(ctx, record.Deal, record.Rules)
		return func() { r.byHints = &end }
	}
}
