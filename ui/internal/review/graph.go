package review

import (
	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/text"
)

// Graph is a curve over the moves of a game.
type Graph struct {
	Name string
	// Length is the number of moves, and At how many of them lead to the position that is looked at.
	Length, At int
	// Heights are those at the deal and after each move, from 0 to 1. Later ones may be missing yet.
	Heights []float32
	// Scale is the lines to measure by, from the bottom up.
	Scale []Level
	// Good is for how many moves the game is known to be winnable.
	Good int
	// Marks are the positions worth a look.
	Marks []int
}

// Level is a line across a graph.
type Level struct {
	Height float32
	Name   string
}

// scale returns levels at round values from the lowest to the highest, four at most, and zero among them.
func scale(lowest, highest float32, steps []int, name func(int) string) (levels []Level) {
	const most = 4
	for _, step := range steps {
		levels = nil
		for value := int(lowest) / step * step; float32(value) <= highest; value += step {
			levels = append(levels, Level{(float32(value) - lowest) / (highest - lowest), name(value)})
		}
		if len(levels) <= most {
			break
		}
	}
	return levels
}

// prospects is scaled to the game, or most would lie flat along the bottom.
func (r *Review) prospects(say *text.Catalog) Graph {
	j := r.coached
	worst, best := j.Unit.Range()
	top := worst + (best-worst)*2/5
	for _, p := range j.Prospects {
		top = max(top, p)
	}
	height := func(a coach.Amount) float32 { return float32(a-worst) / float32(top-worst) }
	g := Graph{Name: say.Get("review.graph_" + text.ID(j.Unit.String()))}
	g.Scale = scale(float32(worst.Float()), float32(top.Float()), []int{20, 25, 50, 100}, func(value int) string {
		switch {
		case j.Unit == coach.Percent:
			return worth(say, j.Unit, value)
		case value > 0: // the graph's name has the unit, which would take much of a phone's width
			return "+" + say.Number(int64(value))
		default:
			return say.Number(int64(value))
		}
	})
	for _, p := range j.Prospects {
		g.Heights = append(g.Heights, height(p))
	}
	if last := len(j.Mistakes) - 1; last >= 0 && j.Mistakes[last].Stopped() {
		g.Heights = append(g.Heights, height(j.Result))
	}
	return g
}

// cardsUp shows how the cards went up, and for how long the game could be won.
func (r *Review) cardsUp(say *text.Catalog) Graph {
	const lowestTop = 10
	l := r.shown()
	top, _, found := r.most()
	if !found {
		top = game.DeckSize
	}
	top = max(top, lowestTop)
	g := Graph{Name: say.Get("review.graph_cards"), Scale: scale(0, float32(top), []int{5, 10, 25}, func(cards int) string { return say.Number(int64(cards)) })}
	for _, up := range l.up {
		g.Heights = append(g.Heights, float32(up)/float32(top))
	}
	if point, turned := r.turningPoint(); l.end.Won() {
		g.Good = len(l.moves)
	} else if turned {
		g.Good = point
	}
	return g
}
