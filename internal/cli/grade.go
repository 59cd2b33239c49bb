package cli

import (
	"context"
	"fmt"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/engine/solver"
)

type graded struct {
	Grade  string `json:"grade"`
	Wins   int    `json:"wins"`
	Tries  int    `json:"tries"`
	result grade.Grade
	rules  game.Rules
}

// gradeDeal answers for the deal, whatever has been played on it.
var gradeDeal = answerer{answer: func(ctx context.Context, o *options, g *game.Game) answer {
	r := grade.Of(ctx, g.Deal(), g.Rules(), solver.Limits{Time: o.budget})
	return graded{Grade: r.Grade.String(), Wins: r.Wins, Tries: grade.Tries, result: r.Grade, rules: g.Rules()}
}}

func (g graded) String() string {
	switch {
	case g.result == grade.Unknown:
		return "unknown: " + undecided
	case g.result == grade.Impossible:
		return "impossible: it cannot be won " + under(g.rules)
	case g.Wins == 0:
		return fmt.Sprintf("%s: it can be won, but simulated players lost all %d tries %s", g.Grade, g.Tries, under(g.rules))
	default:
		return fmt.Sprintf("%s: simulated players won %d of %d tries %s", g.Grade, g.Wins, g.Tries, under(g.rules))
	}
}
