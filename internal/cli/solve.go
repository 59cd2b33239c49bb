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
}

var solve = answerer{answer: func(ctx context.Context, o *options, g *game.Game) answer {
	r := solver.Solve(ctx, g.Position(), solver.Limits{Time: o.budget})
	return solved{Verdict: r.Verdict.String(), Moves: game.FormatMoves(r.Moves), result: r}
}}

const undecided = "undecided; a larger --budget may tell"

func (s solved) String() string {
	switch {
	case s.result.Verdict == solver.Loss:
		return "cannot be won"
	case s.result.Verdict == solver.Unknown:
		return undecided
	case s.Moves == "":
		return "already won"
	default:
		return fmt.Sprintf("can be won in %s: %s", count(len(s.result.Moves), "move"), s.Moves)
	}
}
