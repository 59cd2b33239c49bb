package search

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// Effort is how hard a searcher works. It counts boards, never time, so that every machine decides alike.
type Effort struct {
	// Boards is the budget of the search for a hint's candidates, and QuickBoards that of each search in quick play.
	Boards, QuickBoards int
	// plainOrder has the searches of quick play ordered without the network. Where lines are few, that finds as good ones in half the time.
	plainOrder bool
	// slack is how much better than its estimate a board may turn out. One that is further behind is not expanded.
	slack value.Chance

	// candidates is how many lines are tried, and candidateGap how far below the best estimate they may be.
	candidates   int
	candidateGap value.Chance
	// finalists is how many of them may go on to the final round.
	finalists int
	final     round
	// RaceBoards is the budget of all the rollouts of one race, which ends there even if it is undecided.
	RaceBoards int
}

// endgameBoards is the budget once no card is unseen and a win may be far off.
const endgameBoards = 3000

// In each final round, priorGuesses is the variance of one rollout's result divided by the variance
// of the first round's error, as measured under the default rules.
var (
	// fewPasses is for Draw 3 with a pass limit: the default game, and the one that the network judges worst.
	fewPasses = Effort{
		Boards: 2000, QuickBoards: 200, plainOrder: true, slack: value.Certain / 6,
		candidates: 20, candidateGap: value.Certain / 6, finalists: 8, RaceBoards: 320_000,
		final: round{horizon: 10, guesses: 1200, priorGuesses: 48, guessCost: value.Certain / 24000},
	}
	drawThree = Effort{
		Boards: 600, QuickBoards: 40, slack: value.Certain / 25,
		candidates: 10, candidateGap: value.Certain / 12, finalists: 4, RaceBoards: 80_000,
		final: round{horizon: 4, guesses: 240, priorGuesses: 36, guessCost: value.Certain / 5000},
	}
	drawOne = Effort{
		Boards: 300, QuickBoards: 40, slack: value.Certain / 25,
		candidates: 8, candidateGap: value.Certain / 16, finalists: 3, RaceBoards: 40_000,
		final: round{horizon: 4, guesses: 120, priorGuesses: 36, guessCost: value.Certain / 3000},
	}
)

// EffortFor returns the effort of the hints under these rules.
func EffortFor(r game.Rules) Effort { return *usualEffort(r) }

func (s *Searcher) effortFor(r game.Rules) *Effort {
	if s.effort != nil {
		return s.effort
	}
	return usualEffort(r)
}

func usualEffort(r game.Rules) *Effort {
	switch {
	case r.Draw == game.DrawOne:
		return &drawOne
	case r.Passes == game.UnlimitedPasses:
		return &drawThree
	default:
		return &fewPasses
	}
}

// firstRound tries every unseen card once.
func firstRound(b *board.Board) round {
	unseen := b.Unseen.Len()
	rd := round{horizon: 1, guesses: unseen, priorGuesses: unseen/8 + 1}
	if b.Rules.Draw == game.DrawThree {
		rd.allowance = value.Certain / 200
		// In the later passes, what goes wrong often shows only several cards on.
		if b.Undrawn == 0 && !b.Unlimited() {
			rd.allowance = value.Certain / 25
		}
	}
	return rd
}
