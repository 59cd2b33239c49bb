// Package review studies a past game, and puts the findings into words. It knows nothing of Fyne.
package review

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/adviser"
	"harpan/internal/solver"
)

// Review is a past game and what is known of it so far.
type Review struct {
	// Game stands at the position that is looked at.
	Game *game.Game

	moves    []game.Move
	end      game.Position
	progress int // per cent of the search for the losing move

	// Each of these is nil until it is found.
	judgement *solver.Judgement
	advice    *advice
	adviserAt *game.Position // where the adviser ends on the same deal
	par       *solver.ParResult
}

// advice is the hint in the position where the game was lost.
type advice struct {
	adviser.Hint
	position game.Position
}

// New returns the review of a game up to its last move played. The record must have a deal.
func New(record game.Record) *Review {
	g, _ := game.Resume(record) // up to any illegal move
	return &Review{Game: g, moves: g.Moves(), end: g.Position()}
}

// Length returns the number of moves in the game.
func (r *Review) Length() int { return len(r.moves) }

// Study is a search to run in the background. It returns a function that
// notes its finding, to be called on the main thread before the next study starts.
type Study func(ctx context.Context, progress func(done float64)) (note func())

// Studies returns the searches, the most wanted first.
func (r *Review) Studies() []Study {
	deal, rules, start := r.Game.Deal(), r.Game.Rules(), r.Game.Start()
	judge := func(ctx context.Context, progress func(float64)) func() {
		j := solver.Judge(ctx, start, r.moves, solver.Limits{Time: 10 * time.Second}, progress)
		return func() { r.judgement = &j }
	}
	par := func(ctx context.Context, _ func(float64)) func() {
		par := solver.Par(ctx, start, r.moves, solver.Limits{Time: 3 * time.Second}, nil)
		return func() { r.par = &par }
	}
	compare := func(ctx context.Context, _ func(float64)) func() {
		atLoss := r.adviceAtLoss(ctx, game.Record{Deal: deal, Rules: rules, Moves: r.moves})
		g := game.New(deal, rules)
		_, _ = adviser.Autoplay(ctx, g) // it fails only when cancelled, and then goes unused
		end := g.Position()
		return func() { r.advice, r.adviserAt = atLoss, &end }
	}
	if rules.Scoring == game.Vegas {
		return []Study{judge, par, compare}
	}
	return []Study{judge, compare}
}

func (r *Review) adviceAtLoss(ctx context.Context, played game.Record) *advice {
	if r.judgement.LostAt == 0 {
		return nil
	}
	played.Cursor = r.judgement.LostAt - 1
	g, _ := game.Resume(played) // the moves are legal
	hint, _ := adviser.Advise(ctx, g.Views())
	return &advice{hint, g.Position()}
}

// SetProgress notes how far the first search has come, and reports whether that is worth showing.
func (r *Review) SetProgress(done float64) bool {
	before := r.progress
	r.progress = int(done * 100)
	return r.judgement == nil && r.progress != before
}

// TurningPoint returns after how many moves the game was last known to be
// winnable, if it was then lost or given up.
func (r *Review) TurningPoint() (moveCount int, found bool) {
	if r.judgement == nil || len(r.judgement.Rescue) == 0 {
		return 0, false
	}
	return r.judgement.RescueFrom, true
}

// Rescue returns a winning line from the position looked at, if that is the turning point.
func (r *Review) Rescue() []game.Move {
	if moment, found := r.TurningPoint(); found && moment == r.Game.MoveCount() {
		return r.judgement.Rescue
	}
	return nil
}

// Won reports whether the game was won.
func (r *Review) Won() bool { return r.end.Won() }

// LostAt returns the number of the losing move, or 0.
func (r *Review) LostAt() int {
	if r.judgement == nil {
		return 0
	}
	return r.judgement.LostAt
}
