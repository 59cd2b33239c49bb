package search

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// effort counts boards, never time, so that every machine decides alike.
type effort struct {
	// boards is the budget of the search for lines, and trialBoards that of each search within a guess.
	boards, trialBoards int
	// byThumb has those searches ordered without the network. Where lines are few, that finds as good ones in half the time.
	byThumb bool
	// slack is how much better than its estimate a board may turn out.
	slack value.Chance

	// candidates is how many lines are tried, and contest how far below the best estimate they may be.
	candidates int
	contest    value.Chance
	// finalists is how many of them may go on to the final heat.
	finalists int
	final     heat
	// raceBoards ends a race that is still undecided.
	raceBoards int
}

// endgameBoards is the budget once no card is unseen and a win may be far off.
const endgameBoards = 3000

// A final's trust is the variance of one guess over that of the first heat's errors, as measured under the default rules.
var (
	// fewPasses is for Draw 3 with a pass limit: the default game, and the one that the network judges worst.
	fewPasses = effort{
		boards: 2000, trialBoards: 200, byThumb: true, slack: value.Certain / 6,
		candidates: 20, contest: value.Certain / 6, finalists: 8, raceBoards: 320_000,
		final: heat{horizon: 10, guesses: 1200, trust: 48, price: value.Certain / 24000},
	}
	drawThree = effort{
		boards: 600, trialBoards: 40, slack: value.Certain / 25,
		candidates: 10, contest: value.Certain / 12, finalists: 4, raceBoards: 80_000,
		final: heat{horizon: 4, guesses: 240, trust: 36, price: value.Certain / 5000},
	}
	drawOne = effort{
		boards: 300, trialBoards: 40, slack: value.Certain / 25,
		candidates: 8, contest: value.Certain / 16, finalists: 3, raceBoards: 40_000,
		final: heat{horizon: 4, guesses: 120, trust: 36, price: value.Certain / 3000},
	}
)

func effortFor(r game.Rules) *effort {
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
