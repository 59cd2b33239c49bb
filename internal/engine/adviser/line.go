package adviser

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/adviser/search"
)

// Line returns the hints from a view up to the next new card, or to the end of
// the game. The searcher must have the network of the view's rules. The only error is the context's.
func Line(ctx context.Context, searcher *search.Searcher, v game.View) ([]game.Move, error) {
	var moves []game.Move
	unseen := v.Unseen()
	position, _ := v.Imagine(unseen) // they are the view's own
	for history := []game.View{v}; len(position.View().Unseen()) == len(unseen); {
		p, err := currentPlanBy(ctx, searcher, history)
		if err != nil || len(p.moves) == 0 {
			return moves, err
		}
		for _, next := range p.moves {
			position, _ = position.Apply(next.move) // the plan has played it
			moves, history = append(moves, next.move), append(history, position.View())
		}
	}
	return moves, nil
}
