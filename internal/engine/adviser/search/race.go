package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

const (
	// lap is how many guesses are played between two thinnings of the field.
	lap = 12
	// asGoodAsWon is the chance of winning at which a guess is not worth playing on.
	asGoodAsWon = value.Certain * 24 / 25
)

// race plays candidates on the same guesses at the unseen cards, and drops
// each as soon as more guesses are unlikely to put it first.
type race struct {
	searcher *Searcher
	start    *board.Board
	random   *rand.PCG
	// field is the candidates still running, best first.
	field []runner
	// tired is the searcher's count of boards at which the race ends.
	tired int
}

type runner struct {
	*Candidate
	// prior is its worth before the heat, and results are what it came to in each guess.
	prior   value.Chance
	results []value.Chance
	// standing weighs the two together, less the handicap.
	handicap, standing value.Chance
}

// heat is one round of a race.
type heat struct {
	// horizon is how many new cards a guess is played on for.
	horizon int
	guesses int
	// trust is how many guesses the result of the round before counts as.
	trust int
	// A runner may lie two standard errors behind, plus the allowance, less the price of each guess so far.
	allowance, price value.Chance
}

func (s *Searcher) newRace(b *board.Board, candidates []Candidate) *race {
	s.replies.clear()
	r := &race{searcher: s, start: b, random: rand.NewPCG(b.Key(), uint64(b.Unseen)), tired: s.looked + s.effortFor(b.Rules).RaceBoards}
	for i := range candidates {
		c := &candidates[i]
		prior := c.Estimate.Worth(b.Rules)
		r.field = append(r.field, runner{Candidate: c, prior: prior, handicap: prior - c.worth, standing: c.worth})
	}
	return r
}

func (r *race) run(ctx context.Context, h heat) error {
	unseen := r.start.Unseen.Len()
	var world board.World
	for guess := 0; guess < h.guesses && len(r.field) > 1 && r.searcher.looked < r.tired; {
		if err := ctx.Err(); err != nil {
			return err
		}
		// The rotations of a guess put every unseen card once in every place.
		if guess%unseen == 0 {
			world = r.start.Guess(r.random)
		}
		world.Rotate()
		for i := range r.field {
			r.field[i].results = append(r.field[i].results, r.playOn(r.field[i].Board, &world, unseen-h.horizon))
		}
		guess++
		if guess%lap == 0 || guess == h.guesses {
			r.thin(h)
		}
	}
	// The costs that only stand in for what the network cannot see fade in the next heat, with the prior.
	for i := range r.field {
		own := &r.field[i]
		own.prior, own.handicap, own.results = own.standing+own.toll, own.toll, nil
	}
	return nil
}

// playOn plays quickly until at most so many cards are unseen, and returns the worth of where that leads.
// No search sees a card of the guess before it shows.
func (r *race) playOn(b board.Board, world *board.World, unseen int) value.Chance {
	for {
		world.ShowNext(&b)
		next := r.searcher.replyTo(&b)
		b = next.board
		if b.Awaited == board.Nowhere || b.Unseen.Len() <= unseen || next.estimate.Win > asGoodAsWon {
			return next.estimate.Worth(b.Rules)
		}
	}
}

// thin ranks the field, and drops those who are beaten.
func (r *race) thin(h heat) {
	for i := range r.field {
		own := &r.field[i]
		sum := int64(own.prior) * int64(h.trust)
		for _, result := range own.results {
			sum += int64(result)
		}
		own.standing = value.Chance(sum/int64(h.trust+len(own.results))) - own.handicap
	}
	slices.SortStableFunc(r.field, func(a, b runner) int { return cmp.Compare(b.standing, a.standing) })
	rest := slices.DeleteFunc(r.field[1:], func(own runner) bool { return h.beats(r.field[0], own) })
	r.field = r.field[:1+len(rest)]
}

func (h heat) beats(leader, other runner) bool {
	var sum, squares int64
	for i, result := range other.results {
		d := int64(leader.results[i] - result)
		sum, squares = sum+d, squares+d*d
	}
	guesses := int64(len(other.results))
	weight := guesses + int64(h.trust)
	squaredError := (squares - sum*sum/guesses) / guesses / weight
	gap := int64(leader.standing-other.standing-h.allowance) + int64(h.price)*weight
	return gap > 0 && gap*gap > 4*squaredError
}
