package coach

import (
	"context"
	"math/rand/v2"

	"harpan/game"
	"harpan/internal/engine/adviser"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/search"
	"harpan/internal/engine/adviser/value"
)

// Effort counts boards and guesses, never time, so that every machine judges alike.
const (
	// lookBoards is the budget of each search for the prospects.
	lookBoards = 160
	// horizon is how many new cards a guess is played on for, before the network's estimate is taken.
	// With unlimited passes each search is several times dearer, and only the cards turned up count.
	horizon, unlimitedHorizon = 12, 4
	// asGoodAsWon is the chance of winning at which a guess is not worth playing on.
	asGoodAsWon = value.Certain * 49 / 50
	// Guesses are added a batch at a time, until the difference is settled.
	batch, mostGuesses, hurriedGuesses = 24, 240, 96
	// patience is the number of boards after which the rest of a game is judged in a hurry. It takes most of a second.
	patience = 700_000
)

// valuer puts values on the boards of one game.
type valuer struct {
	unit     Unit
	searcher *search.Searcher
	// departed is set once a move has led away from the hints' line, and hurried once the patience has run out.
	departed, hurried bool
	// unseen are the cards that worlds guess at, and outcomes what each board came to in each of them.
	unseen   board.Set
	random   *rand.PCG
	worlds   []board.World
	outcomes map[uint64][]outcome
	replies  map[board.Board]search.End
}

func newValuer(r game.Rules) *valuer {
	return &valuer{unit: UnitOf(r), searcher: search.New(value.For(r))}
}

// hints returns the hints from a view up to the next new card. In a game that has taken long, they are found with
// less effort. That never happens to one that has kept to the hints, so that no lesser search finds fault with them.
func (a *valuer) hints(ctx context.Context, v game.View) ([]game.Move, error) {
	if a.departed && !a.hurried && a.searcher.Looked() > patience {
		effort := search.EffortFor(v.Rules())
		effort.RaceBoards /= 10
		a.searcher, a.hurried = search.NewWithEffort(value.For(v.Rules()), effort), true
	}
	return adviser.Line(ctx, a.searcher, v)
}

// difference is how much more one board is worth than another.
type difference struct {
	cost Amount
	// clear is whether the cost is too large to come from the choice of guesses.
	clear bool
	fates fates
}

// outcome is where quick play from a board ends in one guess at the unseen cards.
type outcome struct {
	worth Amount
	// freed are the cards that have left the place that they were dealt to.
	freed board.Set
}

// compare plays on from two boards over the same guesses at the unseen cards.
// Two orders of the same moves soon meet, and then differ by nothing. The
// guesses are not the adviser's, whose best line owes some of its lead to them.
func (a *valuer) compare(ctx context.Context, hinted, played board.Board) (difference, error) {
	if hinted.Key() == played.Key() {
		return difference{}, nil
	}
	var s, level sample
	var f fates
	guesses := int64(mostGuesses)
	if a.hurried {
		guesses = hurriedGuesses
	}
	for s.count < guesses && !s.settled(a.unit.Notable()) {
		if err := ctx.Err(); err != nil {
			return difference{}, err
		}
		for range batch {
			with, without := a.outcome(&hinted, int(s.count)), a.outcome(&played, int(s.count))
			s.add(with.worth - without.worth)
			level.add(with.worth)
			f.add(with.freed, without.freed)
		}
	}
	d := difference{cost: s.mean(), clear: s.beyond(s.mean(), 3), fates: f}
	if s.varies() {
		d.cost = a.calibrated(level.mean(), &hinted) - a.calibrated(level.mean()-s.mean(), &hinted)
	}
	return d, nil
}

// outcome returns what a board comes to in one world. Worlds are asked for in order.
func (a *valuer) outcome(b *board.Board, world int) outcome {
	if a.random == nil || a.unseen != b.Unseen {
		a.unseen, a.random = b.Unseen, rand.NewPCG(uint64(b.Unseen), method)
		a.worlds, a.outcomes, a.replies = a.worlds[:0], map[uint64][]outcome{}, map[board.Board]search.End{}
	}
	if world == len(a.worlds) {
		a.worlds = append(a.worlds, b.Guess(a.random))
	}
	key := b.Key()
	if world == len(a.outcomes[key]) {
		a.outcomes[key] = append(a.outcomes[key], a.playOn(*b, &a.worlds[world]))
	}
	return a.outcomes[key][world]
}

// playOn plays quickly to the horizon, seeing each card of the world only when it shows.
func (a *valuer) playOn(b board.Board, world *board.World) outcome {
	estimate, until := value.Final(&b), b.Unseen.Len()-horizon
	if b.Unlimited() {
		until = b.FaceDown() - unlimitedHorizon
	}
	for b.Awaited != board.Nowhere && b.Unseen.Len() > until {
		world.Show(&b)
		end := a.reply(&b)
		b, estimate = end.Board, end.Estimate
		if estimate.Win > asGoodAsWon {
			break
		}
	}
	return outcome{a.unit.of(estimate), freed(&b)}
}

// reply returns the end of the best line from a board. Many guesses and moves lead to the same ones.
func (a *valuer) reply(b *board.Board) search.End {
	end, known := a.replies[*b]
	if !known {
		end = a.searcher.Glance(b)
		a.replies[*b] = end
	}
	return end
}

// prospects returns what the hints make of a board on average.
func (a *valuer) prospects(waiting board.Board) Amount {
	return a.calibrated(a.estimate(waiting), &waiting)
}

// estimate returns what the network makes of a board, on average over the cards that it may show.
func (a *valuer) estimate(waiting board.Board) Amount {
	if waiting.Awaited == board.Nowhere {
		return a.unit.up(&waiting)
	}
	var s sample
	world := waiting.Guess(rand.NewPCG(waiting.Key(), method))
	for range waiting.Unseen.Len() {
		b := waiting
		world.Rotate()
		world.Show(&b)
		s.add(a.look(b))
	}
	return s.mean()
}

// look returns what the network makes of the best line from a board.
func (a *valuer) look(b board.Board) Amount {
	return a.unit.of(a.searcher.Search(&b, lookBoards).Estimate)
}
