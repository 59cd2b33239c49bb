package grade

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/solver"
)

// Find returns a deal from next that has a grade from Easy to Expert. The only error is that of the context.
func Find(ctx context.Context, want Grade, rules game.Rules, next func() game.DealNumber) (game.DealNumber, error) {
	if want == Expert {
		return findExpert(ctx, rules, next)
	}
	// With one pass a grade may hold one deal in thousands, so only those that are won early get all their tries.
	trial := map[Grade]int{Easy: 1, Medium: len(turns), Hard: 2 * len(turns)}[want]
	for ctx.Err() == nil {
		n := next()
		if d := n.Deal(); wonWithin(trial, d, rules) && simulate(d, rules).Grade == want {
			return n, nil
		}
	}
	return 0, ctx.Err()
}

func findExpert(ctx context.Context, rules game.Rules, next func() game.DealNumber) (game.DealNumber, error) {
	for {
		n, err := solver.PickWinnable(ctx, rules, next)
		if err != nil || simulate(n.Deal(), rules).Wins < hardWins {
			return n, err
		}
	}
}

func wonWithin(tries int, d game.Deal, rules game.Rules) bool {
	start := deal(d, rules)
	for try := range tries {
		if p := newPlayer(&start, try); p.playOut(func(game.Move) {}) {
			return true
		}
	}
	return false
}
