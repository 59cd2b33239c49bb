package play

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/engine/shortcuts"
	"harpan/internal/engine/solver"
)

// findings are what is known of a position. They are kept by position, so that no mode can forget one.
type findings struct {
	examined bool        // finish and deadEnd are known
	finish   []game.Move // a win that has been played through, with every card face up
	deadEnd  bool

	checked bool // the verdict has been sought
	verdict solver.Verdict
}

func finishedBy(moves []game.Move) findings {
	return findings{examined: true, finish: moves, checked: true, verdict: solver.Win}
}

// examine finds what the seen cards prove. It is bounded in nodes, and takes a moment at most.
func examine(ctx context.Context, p game.Position) findings {
	quick := solver.Limits{Nodes: 200_000}
	finish := shortcuts.Finish(p)
	if finish == nil && shortcuts.AllFaceUp(p) && len(p.View().Unseen()) == 0 {
		if solved := solver.Solve(ctx, p, quick); solved.Verdict == solver.Win {
			finish = solved.Moves
		}
	}
	switch {
	case finish != nil:
		return finishedBy(finish)
	case solver.DeadEnd(ctx, p.View(), quick):
		return findings{examined: true, deadEnd: true, checked: true, verdict: solver.Loss}
	default:
		return findings{examined: true}
	}
}

// check looks at the hidden cards too.
func check(ctx context.Context, p game.Position) findings {
	return findings{checked: true, verdict: solver.Decide(ctx, p, solver.Limits{Time: 5 * time.Second})}
}

// learn adds to what is known of a position. A verdict is never lost to a later search that gave up.
func (c *Controller) learn(p game.Position, f findings) {
	known := c.known[p]
	if f.examined {
		known.examined, known.finish, known.deadEnd = true, f.finish, f.deadEnd
	}
	if f.checked && (!known.checked || f.verdict != solver.Unknown) {
		known.checked, known.verdict = true, f.verdict
	}
	c.known[p] = known
}

// found returns what is known of the game in progress as it stands.
func (c *Controller) found() findings { return c.known[c.Game().Position()] }

// checking reports whether the verdict is always shown. A counted game must have been dealt so.
func (c *Controller) checking() bool {
	facts := c.Game().Facts
	return c.prefs.AlwaysCheck && (facts.Watched || facts.Practice)
}

// analyse works out what is missing, as the mode's job, and calls found after each step.
// It waits for a lull in the play, so that a quick player never shares the processor with it.
func (c *Controller) analyse(found func()) {
	const lull = 250 * time.Millisecond
	p := c.Game().Position()
	if finish := shortcuts.Finish(p); finish != nil {
		c.learn(p, finishedBy(finish))
	}
	var step func()
	step = func() {
		search := examine
		if f := c.known[p]; f.examined && (f.checked || !c.checking()) {
			return
		} else if f.examined {
			search = check
		}
		background(c, &c.work, func(ctx context.Context) findings { return search(ctx, p) }, func(f findings) {
			c.learn(p, f)
			found()
			step()
		})
	}
	c.after(&c.work, lull, step)
}
