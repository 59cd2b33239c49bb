package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"harpan/game"
	"harpan/internal/engine/puzzle"
)

type posed struct {
	Game     string       `json:"game"`
	Goal     puzzle.Aim   `json:"goal"`
	Count    int          `json:"count"`
	Solution string       `json:"solution"`
	Theme    puzzle.Theme `json:"theme"`
	Level    puzzle.Level `json:"level"`
}

// findPuzzle answers with the hardest puzzle of a game, and the earliest of several as hard.
var findPuzzle = answerer{answer: func(_ context.Context, _ *options, g *game.Game) answer {
	var found []puzzle.Puzzle
	if g.MoveCount() == 0 {
		found = puzzle.On(g.Deal(), g.Rules())
	} else {
		found = puzzle.In(g.Deal(), g.Rules(), g.Moves())
	}
	if len(found) == 0 {
		return posed{}
	}
	p := slices.MaxFunc(found, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Level, b.Level) })
	line := p.Deal.String()
	if len(p.Moves) > 0 {
		line += " : " + game.FormatMoves(p.Moves)
	}
	return posed{line, p.Goal.Aim, p.Goal.Count, game.FormatMoves(p.Solution), p.Theme(), p.Level}
}}

func (p posed) String() string {
	var goal string
	switch {
	case p.Game == "":
		return "no puzzle found"
	case p.Goal == puzzle.TurnUp:
		goal = "turn up a card"
	case p.Goal == puzzle.Win:
		goal = "win the game"
	case p.Count == 1:
		goal = "bring 1 more card up"
	default:
		goal = fmt.Sprintf("bring %d more cards up", p.Count)
	}
	theme := strings.ReplaceAll(string(p.Theme), "_", " ")
	return fmt.Sprintf("%s (level %d)\n  after: %s\n  solution (%s): %s", goal, p.Level, p.Game, theme, p.Solution)
}
