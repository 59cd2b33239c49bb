// Package adviser gives hints from the cards that the player has seen, and
// says why. docs/hints.md describes the method and its strength.
package adviser

import (
	"context"
	"fmt"

	"harpan/game"
	"harpan/internal/engine/trail"
)

// Hint is the move to make next.
type Hint struct {
	Move game.Move
	// Found is false when the game is won or nothing is left worth trying.
	Found  bool
	Reason Reason
}

// RecentViews returns as much of a game as can matter to a hint.
func RecentViews(g *game.Game) []game.View {
	const longerThanAnyPlan = 4096
	return trail.Of(g.Start(), g.Moves()).Views(max(g.MoveCount()-longerThanAnyPlan, 0), g.MoveCount()+1)
}

// Advise returns the hint for the last of the views, which lead up to
// the present position. The same views give the same hint on every machine.
// The only error is the context's.
func Advise(ctx context.Context, history []game.View) (Hint, error) {
	if len(history) == 0 {
		return Hint{}, ctx.Err()
	}
	p, err := currentPlan(ctx, history)
	switch {
	case err != nil:
		return Hint{}, err
	case len(p.moves) > 0:
		return Hint{Move: p.moves[0].move, Found: true, Reason: explain(p)}, nil
	case history[len(history)-1].Won():
		return Hint{Reason: Reason{Kind: AlreadyWon}}, nil
	default:
		return Hint{Reason: Reason{Kind: NothingLeft}}, nil
	}
}

// Autoplay plays the successive hints until there is none, and returns the
// moves that it made, even if the context ends first.
func Autoplay(ctx context.Context, g *game.Game) ([]game.Move, error) {
	var played []game.Move
	history := RecentViews(g)
	for {
		p, err := currentPlan(ctx, history)
		if err != nil || len(p.moves) == 0 {
			return played, err
		}
		for _, next := range p.moves {
			if err := g.Play(next.move); err != nil {
				return played, fmt.Errorf("playing the hint %v: %w", next.move, err)
			}
			played = append(played, next.move)
			history = append(history, g.Position().View())
		}
	}
}
