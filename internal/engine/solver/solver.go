// Package solver decides Klondike positions exactly, under every rule variant,
// seeing all cards. It also finds where a game was lost, the most that a deal
// could have paid, dead ends and winnable deals. docs/solver.md tells how.
//
// A loss is always a proof, and every line of moves has been played through
// package game before it is returned. All functions may be called from several
// goroutines at once, use one core each, and return soon after their context ends.
package solver

import (
	"context"

	"harpan/game"
)

// Verdict says whether a position can be won.
type Verdict uint8

// Unknown is the verdict when the limits are reached or the context ends first.
const (
	Unknown Verdict = iota
	Win
	Loss
)

// String returns "unknown", "win" or "loss".
func (v Verdict) String() string {
	return [...]string{Unknown: "unknown", Win: "win", Loss: "loss"}[v]
}

// Result is the answer for one position.
type Result struct {
	Verdict Verdict
	// Moves win the game from the position, if the verdict is Win.
	Moves []game.Move
}

// Solve decides a position, and shows a win with a tidy line of moves.
func Solve(ctx context.Context, p game.Position, l Limits) Result {
	verdict, line := decide(&p, newBudget(ctx, l))
	if verdict != Win {
		return Result{Verdict: verdict}
	}
	return Result{Win, line.tidyMoves(ctx)}
}

// Decide is like [Solve], but saves the few milliseconds that tidying takes.
func Decide(ctx context.Context, p game.Position, l Limits) Verdict {
	verdict, _ := decide(&p, newBudget(ctx, l))
	return verdict
}

func decide(p *game.Position, b *budget) (Verdict, *provenLine) {
	s := newSearch(p, b)
	defer s.release()
	return s.verdict(p, s.run())
}

// verdict judges how a search for a win from the position ended.
func (s *search) verdict(p *game.Position, o outcome) (Verdict, *provenLine) {
	switch o {
	case failed:
		return Loss, nil
	case reached:
		if line := s.prove(p, game.DeckSize); line != nil {
			return Win, line
		}
	case paused:
	}
	return Unknown, nil
}

// provenLine is a line that package game has accepted, and that brings goal cards up.
type provenLine struct {
	start   game.Position
	goal    int
	actions []action
	moves   []game.Move
}

// prove plays the best line from the position searched, and returns nil if it does not do what it should.
func (s *search) prove(p *game.Position, goal int) *provenLine {
	actions := s.actions()
	moves, ok := playActions(*p, actions, goal)
	if !ok {
		return nil
	}
	return &provenLine{*p, goal, actions, moves}
}

// tidyMoves returns the line, or a shorter one that does as much.
func (l *provenLine) tidyMoves(ctx context.Context) []game.Move {
	best := l.moves
	for _, line := range []*provenLine{l, l.inFewPasses(ctx)} {
		if line == nil {
			continue
		}
		if moves, ok := playActions(l.start, tidy(ctx, &l.start, line.actions, l.goal), l.goal); ok && len(moves) < len(best) {
			best = moves
		}
	}
	return best
}

// inFewPasses looks briefly for a line that turns the waste over less often.
// With unlimited passes clicks cost the search nothing, so it is lavish with them.
func (l *provenLine) inFewPasses(ctx context.Context) *provenLine {
	const nodes = 1000
	if l.start.Rules().Passes != game.UnlimitedPasses {
		return nil
	}
	for _, turns := range []uint8{1, 2, 4, 8} {
		s := newSearch(&l.start, newBudget(ctx, Limits{Nodes: nodes}))
		s.limited, s.root.turns, s.goal, s.enough = true, turns, l.goal, l.goal
		o := s.run()
		s.release()
		if o == reached {
			return s.prove(&l.start, l.goal)
		}
	}
	return nil
}

// pickNodes is the search that PickWinnable gives each deal: enough for nearly
// all winnable ones, so that the hard are dealt about as often as they occur.
const pickNodes = 50_000

// PickWinnable returns the first deal from next that it can prove winnable under
// the rules. The only error is that of the context.
func PickWinnable(ctx context.Context, rules game.Rules, next func() game.DealNumber) (game.DealNumber, error) {
	for ctx.Err() == nil {
		n := next()
		if Decide(ctx, game.NewPosition(n.Deal(), rules), Limits{Nodes: pickNodes}) == Win {
			return n, nil
		}
	}
	return 0, ctx.Err()
}

// DeadEnd reports whether it is proven, from the seen cards alone, that no new
// card can be seen and that the foundations can never hold more cards than now.
// A won game is no dead end.
func DeadEnd(ctx context.Context, v game.View, l Limits) bool {
	// Cards leave the stock's top first, so if any is unseen, its bottom card is, and clicks will show it.
	if v.Won() || v.Len(game.Stock) > 0 && v.Card(game.Stock, 0) == game.NoCard {
		return false
	}
	// The search ends as soon as it turns up a card, so any order of them will do.
	unseen := v.Unseen()
	p, err := v.Imagine(unseen)
	if err != nil {
		return false
	}
	s := newSearch(&p, newBudget(ctx, l))
	defer s.release()
	s.goal, s.enough, s.unseen = v.OnFoundations()+1, v.OnFoundations()+1, setOf(unseen)
	return s.run() == failed
}
