package coach

// Accuracy is how well a player chose where there was a real choice. Accuracies of several games can be added.
type Accuracy struct {
	// Choices counts the real choices, and Marks sums what they earned, from 0 to 100 each.
	Choices int32 `json:"choices"`
	Marks   int32 `json:"marks"`
}

const fullMarks = 100

// Percent returns the accuracy from 0 to 100. A game without a real choice is not rated.
func (a Accuracy) Percent() (percent int, rated bool) {
	if a.Choices == 0 {
		return 0, false
	}
	return int(divide(int64(a.Marks), int64(a.Choices))), true
}

func (a *Accuracy) count(d decision, u Unit) {
	if d.stopped() || len(d.before.LegalMoves()) < 2 {
		return
	}
	a.Choices++
	if !d.worthTelling(u) {
		a.Marks += fullMarks
	}
}
