package cli

import (
	"context"
	"fmt"

	"harpan/game"
	"harpan/internal/engine/solver"
)

type reviewed struct {
	Verdict      string `json:"verdict"`
	LostAt       *int   `json:"lost_at"`
	LostAtProven bool   `json:"lost_at_proven"`
	Par          int    `json:"par"`
	ParMoves     string `json:"par_moves"`
	ParProven    bool   `json:"par_proven"`

	verdict solver.Verdict
	rules   game.Rules
	losing  game.Move
	reached standing
}

var review = answerer{answer: func(ctx context.Context, o *options, g *game.Game) answer {
	moves := g.Moves()
	report := solver.Review(ctx, g.Start(), moves, solver.Limits{Time: o.budget}, nil)
	r := reviewed{
		Verdict: report.Verdict.String(), LostAtProven: report.LostAtProven,
		Par: report.Par, ParMoves: game.FormatMoves(report.ParMoves), ParProven: report.ParProven,
		verdict: report.Verdict, rules: g.Rules(), reached: standingOf(g.Position()),
	}
	if report.LostAt > 0 {
		r.LostAt, r.losing = &report.LostAt, moves[report.LostAt-1]
	}
	return r
}}

func (r reviewed) String() string {
	par := count(r.Par, "card")
	if !r.ParProven {
		par = "at least " + par
	}
	if r.ParMoves != "" {
		par += ": " + r.ParMoves
	}
	return under(r.rules) + ", " + r.judgement() + "\n" + row("the game", r.reached.String()) + "\n" + row("par", par)
}

func (r reviewed) judgement() string {
	switch {
	case r.verdict == solver.Loss:
		return "the deal could never be won"
	case r.verdict == solver.Unknown:
		return "whether the deal could be won is " + undecided
	case r.LostAt != nil && r.LostAtProven:
		return fmt.Sprintf("the deal could be won, until move %d (%v) lost it", *r.LostAt, r.losing)
	case r.LostAt != nil:
		return fmt.Sprintf("the deal could be won, but was lost at move %d (%v) or before", *r.LostAt, r.losing)
	case r.LostAtProven:
		return "the deal could be won, and no move has lost it"
	default:
		return "the deal could be won; whether a move has lost it is " + undecided
	}
}
