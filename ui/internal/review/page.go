package review

import (
	"strings"

	"harpan/game"
	"harpan/ui/internal/text"
)

// Page is all that the review has to say.
type Page struct {
	Passage
	Graph Graph
	// Place says where in the game, or on a detour, the table is.
	Place string
	// Overview says that the words are about the whole game, and Detour that the table has left it.
	Overview, Detour bool
}

// Passage is the words of a page, in the order shown. Any part may be empty.
type Passage struct {
	Figures []Figure
	Title   string
	Words   []string
	// Better and Played name the two moves that are drawn on the table.
	Better, Played string
	// Ranking is the best few moves, with a tried one.
	Ranking []Row
	// Lines stand side by side.
	Lines [sides]List
	// Footnote explains the figures.
	Footnote string
	Mistakes List
}

// Figure is a value with its name.
type Figure struct{ Name, Value string }

// List is rows under a heading.
type List struct {
	Heading string
	Rows    []Row
}

// Row is a mistake, a ranked move or a step of a line.
type Row struct {
	Number string
	Parts  []Part
	Value  string
	// Chosen says that the table shows it, and Link leads there.
	Chosen bool
	Link   Link
}

// Part is a word of a row, or a small card with its name.
type Part struct {
	Words string
	Card  game.Card
	// Aside words matter less.
	Aside bool
}

// String returns the row as a screen reader says it.
func (r Row) String() string {
	words := []string{r.Number}
	for _, part := range r.Parts {
		words = append(words, part.Words)
	}
	return strings.TrimSpace(strings.Join(append(words, r.Value), " "))
}

// Page returns the words and the graph of the layer that is looked at.
func (r *Review) Page(say *text.Catalog) Page {
	page := Page{Passage: r.passage(say), Place: r.moveNumber(say), Overview: r.overview, Detour: r.OnDetour()}
	if r.OnDetour() {
		page.Place = r.detour.place(say)
	}
	if r.layer == Coach {
		page.Graph = r.prospects(say)
	} else {
		page.Graph = r.cardsUp(say)
	}
	if r.layer == Coach && !r.detour.isTrial() {
		page.Mistakes = r.mistakeList(say)
	}
	page.Graph.Length, page.Graph.At, page.Graph.Marks = r.Length(), r.shown().game.MoveCount(), r.marks()
	return page
}

func (r *Review) passage(say *text.Catalog) Passage {
	switch {
	case r.detour.isTrial():
		return r.trialMoment(say)
	case r.layer == Coach && r.overview:
		return r.summary(say)
	case r.layer == Coach:
		return r.coachMoment(say)
	case r.overview:
		return r.verdictSummary(say)
	default:
		return r.verdictMoment(say)
	}
}
