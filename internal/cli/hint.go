package cli

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/adviser"
)

type hinted struct {
	Move   string `json:"move"`
	Reason string `json:"reason"`
}

var hint = answerer{answer: func(ctx context.Context, _ *options, g *game.Game) answer {
	h, _ := adviser.Advise(ctx, adviser.RecentViews(g)) // it fails only when no answer is wanted any more
	if !h.Found {
		return hinted{Reason: h.Reason.String()}
	}
	return hinted{Move: h.Move.String(), Reason: h.Reason.String()}
}}

func (h hinted) String() string {
	if h.Move == "" {
		return h.Reason
	}
	return h.Move + " (" + h.Reason + ")"
}
