package coach

import (
	"context"
	"fmt"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/adviser/board"
)

// Trial sets the network's estimate at one point of a game by hints against what the hints went on to make.
type Trial struct {
	// Moves is the number of moves up to the point. The last of them shows a card, which the estimate has not seen.
	Moves    int
	Stage    Stage
	Estimate Amount
	// Doubt is what the gain of its group and stage is a share of.
	Doubt Amount
	// Outcome is the game's result, less the luck of every card that showed from here on. That leaves its mean as it is, with much less noise.
	Outcome Amount
}

// Trials plays a game by hints, and returns a trial for each new card, the last first. The only error is the context's.
func Trials(ctx context.Context, g *game.Game) ([]Trial, error) {
	if _, err := adviser.Autoplay(ctx, g); err != nil {
		return nil, fmt.Errorf("playing by hints: %w", err)
	}
	a, views, moves := newValuer(g.Rules()), g.Views(), g.Moves()
	var trials []Trial
	outcome := a.unit.Result(g.Position().View())
	for i, m := range slices.Backward(moves) {
		if !showsCard(views[i], m) {
			continue
		}
		waiting := endOf(views[i], moves[i:i+1])
		estimate := a.estimate(waiting)
		outcome -= a.look(board.Of(views[i+1])) - estimate
		trials = append(trials, Trial{i + 1, stageOf(&waiting), estimate, a.doubt(estimate, &waiting), outcome})
	}
	return trials, nil
}
