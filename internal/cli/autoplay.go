package cli

import (
	"context"
	"fmt"

	"harpan/game"
	"harpan/internal/engine/adviser"
)

type autoplayed struct {
	standing
	Moves string `json:"moves"`
}

var autoplay = answerer{answer: func(ctx context.Context, _ *options, g *game.Game) answer {
	moves, _ := adviser.Autoplay(ctx, g) // it fails only when no answer is wanted any more
	return autoplayed{standing: standingOf(g.Position()), Moves: game.FormatMoves(moves)}
}}

func (a autoplayed) String() string {
	if a.Moves == "" {
		return a.standing.String()
	}
	return a.standing.String() + ": " + a.Moves
}

func (p Program) autoplay(o *options, files []string) error {
	var games tally
	err := p.answerAll(o, files, autoplay, func(a answer) { games.add(a.(autoplayed).position) })
	fmt.Fprint(p.Err, games)
	return err
}
