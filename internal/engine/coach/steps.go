package coach

import "harpan/game"

// Step is one move of a line, or a run of clicks on the stock.
type Step struct {
	Moves []game.Move
	// In Before and After, the cards that the line's view has not seen stand in made-up places.
	// They say nothing of the real deal, and must be drawn as backs wherever they lie.
	Before, After game.Position
}

// Draws reports whether the step is a run of clicks on the stock.
func (s Step) Draws() bool { return s.Moves[0] == game.StockClick() }

// Steps divides one of the coach's lines from a view into steps.
func Steps(v game.View, line []game.Move) []Step {
	var steps []Step
	p := imagined(v)
	for _, m := range line {
		if len(steps) == 0 || m != game.StockClick() || !steps[len(steps)-1].Draws() {
			steps = append(steps, Step{Before: p})
		}
		p, _ = p.Apply(m) // the coach's lines are legal
		last := &steps[len(steps)-1]
		last.Moves, last.After = append(last.Moves, m), p
	}
	return steps
}
