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
	// guessesPerCheck is how many guesses are played between two checks for beaten runners.
	guessesPerCheck = 12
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
	// boardLimit is the searcher's count of boards at which the race ends.
	boardLimit int
}

// runner is a candidate in a race.
type runner struct {
	*Candidate
	// prior is its worth before the round, and results are what it came to in each guess.
	prior   value.Chance
	results []value.Chance
	// standing weighs the two together, less the cost of its line.
	cost, standing value.Chance
}

// round is the settings for one part of a race.
type round struct {
	// horizon is how many new cards a guess is played on for.
	horizon int
	guesses int
	// priorGuesses is how many guesses the result of the round before counts as.
	priorGuesses int
	// A runner is dropped once it is further behind than two standard errors plus the allowance.
	// Each guess narrows that margin by guessCost, so that a close race ends too.
	allowance, guessCost value.Chance
}

func (s *Searcher) newRace(b *board.Board, candidates []Candidate) *race {
	s.replies.clear()
	r := &race{searcher: s, start: b, random: rand.NewPCG(b.Key(), uint64(b.Unseen)), boardLimit: s.looked + s.effortFor(b.Rules).RaceBoards}
	for i := range candidates {
		c := &candidates[i]
		prior := c.Estimate.Worth(b.Rules)
		r.field = append(r.field, runner{Candidate: c, prior: prior, cost: prior - c.worth, standing: c.worth})
	}
	return r
}

func (r *race) run(ctx context.Context, rd round) error {
	unseen := r.start.Unseen.Len()
	var world board.World
	for guess := 0; guess < rd.guesses && len(r.field) > 1 && r.searcher.looked < r.boardLimit; {
		if err := ctx.Err(); err != nil {
			return err
		}
		// The rotations of a guess put every unseen card once in every place.
		if guess%unseen == 0 {
			world = r.start.Guess(r.random)
		}
		world.Rotate()
		for i := range r.field {
			r.field[i].results = append(r.field[i].results, r.playOn(r.field[i].Board, &world, unseen-rd.horizon))
		}
		guess++
		if guess%guessesPerCheck == 0 || guess == rd.guesses {
			r.dropBeaten(rd)
		}
	}
	// The costs that only stand in for what the network cannot see fade in the next round, with the prior.
	for i := range r.field {
		own := &r.field[i]
		own.prior, own.cost, own.results = own.standing+own.pointsCost, own.pointsCost, nil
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

// dropBeaten ranks the field, and drops those who are beaten.
func (r *race) dropBeaten(rd round) {
	for i := range r.field {
		own := &r.field[i]
		sum := int64(own.prior) * int64(rd.priorGuesses)
		for _, result := range own.results {
			sum += int64(result)
		}
		own.standing = value.Chance(sum/int64(rd.priorGuesses+len(own.results))) - own.cost
	}
	slices.SortStableFunc(r.field, func(a, b runner) int { return cmp.Compare(b.standing, a.standing) })
	rest := slices.DeleteFunc(r.field[1:], func(own runner) bool { return rd.beats(r.field[0], own) })
	r.field = r.field[:1+len(rest)]
}

func (rd round) beats(leader, other runner) bool {
	var sum, squares int64
	for i, result := range other.results {
		d := int64(leader.results[i] - result)
		sum, squares = sum+d, squares+d*d
	}
	guesses := int64(len(other.results))
	weight := guesses + int64(rd.priorGuesses)
	squaredError := (squares - sum*sum/guesses) / guesses / weight
	gap := int64(leader.standing-other.standing-rd.allowance) + int64(rd.guessCost)*weight
	return gap > 0 && gap*gap > 4*squaredError
}
