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
	// byThumb has the searches of quick play ordered without the network. Where lines are few, that finds as good ones in half the time.
	byThumb bool
	// slack is how much better than its estimate a board may turn out.
	slack value.Chance

	// candidates is how many lines are tried, and contest how far below the best estimate they may be.
	candidates int
	contest    value.Chance
	// finalists is how many of them may go on to the final heat.
	finalists int
	final     heat
	// RaceBoards ends a race that is still undecided.
	RaceBoards int
}

// endgameBoards is the budget once no card is unseen and a win may be far off.
const endgameBoards = 3000

// A final's trust is the variance of one guess over that of the first heat's errors, as measured under the default rules.
var (
	// fewPasses is for Draw 3 with a pass limit: the default game, and the one that the network judges worst.
	fewPasses = Effort{
		Boards: 2000, QuickBoards: 200, byThumb: true, slack: value.Certain / 6,
		candidates: 20, contest: value.Certain / 6, finalists: 8, RaceBoards: 320_000,
		final: heat{horizon: 10, guesses: 1200, trust: 48, price: value.Certain / 24000},
	}
	drawThree = Effort{
		Boards: 600, QuickBoards: 40, slack: value.Certain / 25,
		candidates: 10, contest: value.Certain / 12, finalists: 4, RaceBoards: 80_000,
		final: heat{horizon: 4, guesses: 240, trust: 36, price: value.Certain / 5000},
	}
	drawOne = Effort{
		Boards: 300, QuickBoards: 40, slack: value.Certain / 25,
		candidates: 8, contest: value.Certain / 16, finalists: 3, RaceBoards: 40_000,
		final: heat{horizon: 4, guesses: 120, trust: 36, price: value.Certain / 3000},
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

// firstHeat tries every unseen card once.
func firstHeat(b *board.Board) heat {
	unseen := b.Unseen.Len()
	h := heat{horizon: 1, guesses: unseen, trust: unseen/8 + 1}
	if b.Rules.Draw == game.DrawThree {
		h.allowance = value.Certain / 200
		// In the later passes, what goes wrong often shows only several cards on.
		if b.Undrawn == 0 && !b.Unlimited() {
			h.allowance = value.Certain / 25
		}
	}
	return h
}
