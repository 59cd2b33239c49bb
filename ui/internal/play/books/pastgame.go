package books

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/player/progress"
)

// Grade returns that of a finished game's deal.
func (a Archive) Grade(ctx context.Context, id game.ID) (grade.Grade, error) {
	r, err := a.Game(id)
	if err != nil {
		return grade.Unknown, err
	}
	played, err := game.Resume(r)
	if err != nil {
		return grade.Unknown, err
	}
	return grade.OfPlayed(ctx, played), nil
}

// Accuracy is how well a game was played, from 0 to 100. A game with no real choice is not Rated.
type Accuracy struct {
	Percent int
	Rated   bool
}

// Accuracy returns that of a counted game, and has the coach judge it first if need be.
func (a Archive) Accuracy(ctx context.Context, id game.ID, rules game.Rules) (Accuracy, error) {
	if percent, known := a.ledger.Accuracies(map[game.ID]game.Rules{id: rules})[id]; known {
		return Accuracy{percent, true}, nil
	}
	r, err := a.Game(id)
	if err != nil {
		return Accuracy{}, err
	}
	judgement, err := progress.Judge(ctx, r)
	if err != nil {
		return Accuracy{}, err
	}
	a.ledger.Keep(r, judgement)
	percent, rated := judgement.Accuracy.Percent()
	return Accuracy{percent, rated}, nil
}
