package main

import (
	"context"
	"fmt"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/search"
	"harpan/internal/engine/adviser/value"
)

// settings describe a way to play.
type settings struct {
	network *value.Network
	effort  search.Effort
	// quick takes the line that the network likes best, without trying any out.
	quick bool
}

// hintSettings are those of the hints that Harpan gives.
func hintSettings() settings {
	rules := game.DefaultRules()
	return settings{network: value.For(rules), effort: search.EffortFor(rules)}
}

// quickSettings are those of quick play, which every player is measured against.
func quickSettings() settings {
	s := hintSettings()
	s.quick = true
	return s
}

// player plays games on one goroutine.
type player struct {
	searcher *search.Searcher
	quick    bool
}

func (s settings) newPlayer() player {
	return player{searcher: search.NewWithEffort(s.network, s.effort), quick: s.quick}
}

// decision is a board that a player met, and the board to which it played: one
// that awaits a new card, or the last of the game.
type decision struct{ from, to board.Board }

// play plays a deal by the real rules, and returns its decisions in order.
func (p player) play(deal game.DealNumber) []decision {
	var decisions []decision
	for position := game.NewPosition(deal.Deal(), game.DefaultRules()); ; {
		from := board.Of(position.View())
		steps, to := p.decide(from)
		decisions = append(decisions, decision{from, to})
		if to.Awaited == board.Nowhere {
			return decisions
		}
		for _, step := range steps {
			position = afterStep(position, step)
		}
	}
}

// decide returns the steps up to the next new card or the end of the game, and where they lead.
func (p player) decide(b board.Board) ([]board.Step, board.Board) {
	if p.quick {
		end := p.searcher.Glance(&b)
		return p.searcher.Line(end), end.Board
	}
	// After a line that shows no card the hints look again, and may find more.
	for steps := []board.Step(nil); ; {
		best, _ := p.searcher.Choose(context.Background(), &b, p.searcher.Candidates(&b)) // only a context can stop it
		steps, b = append(steps, best.Steps...), best.Board
		if b.Awaited != board.Nowhere || len(best.Steps) == 0 {
			return steps, b
		}
	}
}

func afterStep(position game.Position, step board.Step) game.Position {
	for {
		move, last := step.NextMove(position)
		next, err := position.Apply(move)
		if err != nil {
			panic(fmt.Sprintf("the adviser's model disagrees with the rules on %v: %v", step, err))
		}
		if last {
			return next
		}
		position = next
	}
}
