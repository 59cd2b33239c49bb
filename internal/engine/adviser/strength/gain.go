package main

import (
	"math/rand/v2"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// referee values a player's decisions against those of quick play.
//
// A decision's gain is what quick play makes on average from where the player
// went, less what it makes from where it would have gone itself. Over a game the
// terms cancel in expectation, but for quick play's mean from the deal and the
// player's own result. So that mean plus the sum of the gains is the player's
// mean, with the luck of the cards left out.
type referee struct {
	quick    player
	rollouts int
	// replies are quick play's decisions, and gains those already valued, for the present deal.
	replies map[board.Board]board.Board
	gains   map[decision]result
	deal    game.DealNumber
}

func newReferee(rollouts int) *referee {
	return &referee{
		quick: quickSettings().newPlayer(), rollouts: rollouts,
		replies: map[board.Board]board.Board{}, gains: map[decision]result{},
	}
}

// gainOf sums the gains of a game's decisions.
func (r *referee) gainOf(deal game.DealNumber, decisions []decision) result {
	if deal != r.deal {
		r.deal = deal
		clear(r.replies)
		clear(r.gains)
	}
	var sum result
	for _, d := range decisions {
		if _, valued := r.gains[d]; !valued {
			r.gains[d] = r.gain(d)
		}
		sum = sum.plus(r.gains[d])
	}
	return sum
}

func (r *referee) gain(d decision) result {
	own := r.reply(d.from)
	if own == d.to {
		return result{}
	}
	// These guesses are not the ones that the player chose by, which would flatter its choice.
	// Two players who meet the same board do get the same ones.
	random := rand.NewPCG(uint64(r.deal), uint64(d.from.Unseen))
	var sum result
	for range r.rollouts {
		world := d.from.Guess(random)
		sum = sum.plus(r.difference(d.to, own, &world))
	}
	return sum.times(1 / float64(r.rollouts))
}

// difference plays quickly from two boards with the same new cards, and returns how much better the first ends.
// They take turns, so that the play can stop if they meet.
func (r *referee) difference(a, b board.Board, world *board.World) result {
	for a != b && (a.Awaited != board.Nowhere || b.Awaited != board.Nowhere) {
		behind := &a
		if a.Awaited == board.Nowhere || b.Awaited != board.Nowhere && b.Unseen.Len() > a.Unseen.Len() {
			behind = &b
		}
		world.ShowNext(behind)
		*behind = r.reply(*behind)
	}
	return resultOf(a).minus(resultOf(b))
}

func (r *referee) reply(b board.Board) board.Board {
	if _, known := r.replies[b]; !known {
		r.replies[b] = r.quick.searcher.Glance(&b).Board
	}
	return r.replies[b]
}
