package review

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/text"
)

// Page is all that the review has to say.
type Page struct {
	// Summary is about the whole game, and Moment about the position on the table.
	Summary, Moment Passage
	// Overview says that the summary matters more.
	Overview bool
	Graph    Graph
}

// Passage is a title and what belongs under it, the most wanted first.
type Passage struct {
	Title   string
	Figures []Figure
	Words   []string
	// Played and Better name the two moves that are drawn on the table.
	Played, Better string
	// Footnote explains the figures.
	Footnote string
}

// Figure is a value with its name.
type Figure struct{ Name, Value string }

// Graph is a curve over the moves of a game.
type Graph struct {
	Name string
	// Length is the number of moves, and At how many of them lead to the position on the table.
	Length, At int
	// Heights are those at the deal and after each move, from 0 to 1. Later ones may be missing yet.
	Heights []float32
	// Level is the height of a line to measure by, which LevelName names.
	Level     float32
	LevelName string
	// Good is for how many moves the game is known to be winnable.
	Good int
	// Marks are the positions worth a look, and Marked says that At is looked at as one of them.
	Marks  []int
	Marked bool
}

// Page returns the words and the graph of the layer that is looked at.
func (r *Review) Page(say *text.Catalog) Page {
	page := Page{Overview: r.overview}
	if r.layer == Coach {
		page.Summary, page.Moment, page.Graph = r.coachSummary(say), r.coachMoment(say), r.prospects(say)
	} else {
		page.Summary, page.Moment, page.Graph = r.verdictSummary(say), r.verdictMoment(say), r.verdictGraph(say)
	}
	page.Graph.Length, page.Graph.At = r.Length(), r.Game().MoveCount()
	page.Graph.Marks, page.Graph.Marked = r.marks(), !r.overview || r.layer == AllCards
	return page
}

// plainMoment tells the move that was made from the position on the table.
func (r *Review) plainMoment(say *text.Catalog) Passage {
	at := r.Game().MoveCount()
	if at == r.Length() {
		return Passage{Title: say.Count("review.end", at)}
	}
	return Passage{
		Title: say.Fill("review.move", text.With{"Number": say.Number(int64(at + 1)), "Total": say.Number(int64(r.Length()))}),
		Words: []string{text.Capitalised(say.Move(r.Game().Position(), r.shown().next()))},
	}
}

// prospects is scaled to the game, or most would lie flat along the bottom.
func (r *Review) prospects(say *text.Catalog) Graph {
	j := r.coached
	worst, best := j.Unit.Range()
	top := worst + (best-worst)/3
	for _, p := range j.Prospects {
		top = max(top, p)
	}
	height := func(a coach.Amount) float32 { return float32(a-worst) / float32(top-worst) }
	level := coach.Amount(0) // the stake is back
	if j.Unit == coach.Percent {
		level = min(best/2, top/(25*coach.One)*25*coach.One)
	}
	g := Graph{Name: say.Get("review.graph_" + text.ID(j.Unit.String())), Level: height(level), LevelName: worth(say, j.Unit, level.Rounded())}
	for _, p := range j.Prospects {
		g.Heights = append(g.Heights, height(p))
	}
	if last := len(j.Mistakes) - 1; last >= 0 && j.Mistakes[last].Stopped() {
		g.Heights = append(g.Heights, height(j.Result))
	}
	return g
}

// verdictGraph shows for how long the game could be won, if it turned, and otherwise how the cards went up.
func (r *Review) verdictGraph(say *text.Catalog) Graph {
	point, turned := r.turningPoint()
	if !turned || r.layer == BestWay {
		return r.cardsUp(say)
	}
	heights := slices.Concat(slices.Repeat([]float32{0.7}, point+1), make([]float32, r.Length()-point))
	return Graph{Name: say.Get("review.graph_winnable"), Heights: heights, Good: point}
}

func (r *Review) cardsUp(say *text.Catalog) Graph {
	l, top := r.shown(), game.DeckSize
	if r.par != nil {
		top = max(r.par.Par, 1)
	}
	g := Graph{Name: say.Get("review.graph_cards"), Level: 1, LevelName: say.Number(int64(top))}
	for _, up := range l.up {
		g.Heights = append(g.Heights, min(1, float32(up)/float32(top)))
	}
	if l.end.Won() {
		g.Good = len(l.moves)
	}
	return g
}
