package coach

import (
	"slices"

	"harpan/game"
)

// Accuracy is how well a player chose where there was a real choice.
type Accuracy struct {
	// Choices counts the real choices, and Marks sums what they earned, from 0 to 100 each.
	Choices int32 `json:"choices"`
	Marks   int32 `json:"marks"`
}

const (
	fullMarks = 100
	// A choice earns no marks if it gives away one part in so many of what there was left to gain.
	// Against a share, good cards do not make a player look worse for having more to lose.
	ruinousShare = 5
)

// Percent returns the accuracy from 0 to 100, which is 100 only without a slip. A game with no real choice is not rated.
func (a Accuracy) Percent() (percent int, rated bool) {
	if a.Choices == 0 {
		return 0, false
	}
	return int(a.Marks / a.Choices), true
}

// Possible reports whether some game could have this accuracy. One that was read from a file need not.
func (a Accuracy) Possible() bool {
	return a.Marks >= 0 && int64(a.Marks) <= fullMarks*int64(a.Choices)
}

// count rates a decision. Stopping is not rated: leaving a game says little about skill.
func (a *Accuracy) count(d *decision, u Unit) {
	lost := 0
	if d.clear && d.cost > 0 {
		toGain := max(d.prospects-u.Result(d.before), d.cost)
		lost = min(int(fullMarks*ruinousShare*d.cost/toGain), fullMarks)
	}
	if !d.stopped() && (lost > 0 || offersChoice(d.before)) {
		a.Choices++
		a.Marks += int32(fullMarks - lost)
	}
}

// offersChoice reports whether there is more than one move, and one of them plays a card for good.
func offersChoice(v game.View) bool {
	moves := v.LegalMoves()
	return len(moves) > 1 && slices.ContainsFunc(moves, func(m game.Move) bool {
		wholeRun := m.From.IsColumn() && int(m.Count) == v.Len(m.From)-v.FaceDown(m.From)
		return m.To == game.OwnFoundation || m.From == game.Waste || wholeRun && (v.FaceDown(m.From) > 0 || v.Moved(m).Rank() != game.King)
	})
}
