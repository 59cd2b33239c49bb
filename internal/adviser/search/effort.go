package search

import (
	"harpan/game"
	"harpan/internal/adviser/value"
)

// effort counts boards, never time, so that every machine decides alike.
type effort struct {
	// boards is the budget of the search for lines, and trialBoards that of the search after each guess.
	boards, trialBoards int
	// candidates is how many lines are tried out.
	candidates int
	// contest is how far below the best estimate a line may be and still be tried.
	contest value.Chance
	// slack is how much better than its estimate a board may turn out.
	slack value.Chance
}

// endgameBoards is the budget once no card is unseen and a win may be far off.
const endgameBoards = 3000

// effortFor looks hardest in Draw 3 with a pass limit. That is the
// default game, and a wider search has been measured to win more of it.
func effortFor(r game.Rules) effort {
	if r.Draw == game.DrawThree && r.Passes != game.UnlimitedPasses {
		return effort{boards: 2000, trialBoards: 400, candidates: 20, contest: value.Certain / 8, slack: value.Certain / 6}
	}
	return effort{boards: 300, trialBoards: 40, candidates: 8, contest: value.Certain / 16, slack: value.Certain / 25}
}
