package cli

import (
	"context"
	"fmt"

	"harpan/game"
	"harpan/internal/engine/solver"
)

type solved struct {
	Verdict string `json:"verdict"`
	Moves   string `json:"moves"`
	result  solver.Result
	rules   game.Rules
}

var solve = answerer{answer: func(ctx context.Context, o *options, g *game.Game) answer {
	r := solver.Solve(ctx, g.Position(), solver.Limits{Time: o.budget})
	return solved{Verdict: r.Verdict.String(), Moves: game.FormatMoves(r.Moves), result: r, rules: g.Rules()}
}}

const undecided = "undecided; a larger --budget may tell"

// under names the rules that a verdict holds for. The scoring changes no verdict.
func under(r game.Rules) string {
	passes := "unlimited passes"
	switch r.Passes {
	case game.OnePass:
		passes = "1 pass"
	case game.ThreePasses:
		passes = "3 passes"
	case game.UnlimitedPasses:
	}
	if r.WholeRuns {
		return fmt.Sprintf("with draw %v, %s and whole runs only", r.Draw, passes)
	}
	return fmt.Sprintf("with draw %v and %s", r.Draw, passes)
}

func (s solved) String() string {
	switch {
	case s.result.Verdict == solver.Loss:
		return "cannot be won " + under(s.rules)
	case s.result.Verdict == solver.Unknown:
		return undecided
	case s.Moves == "":
		return "already won"
	default:
		return fmt.Sprintf("can be won in %s %s: %s", count(len(s.result.Moves), "move"), under(s.rules), s.Moves)
	}
}
