package stats

import (
	"time"

	"harpan/internal/files/store"
)

// Figures sum up some games of one category.
type Figures = store.Figures

func figuresOf(games []*store.Summary) (f Figures) {
	for _, g := range games {
		f.Add(g)
	}
	return f
}

// Point is a figure after a number of games, the last of which ended at At.
type Point struct {
	At    time.Time
	Games int
	Value float64
}

// Totals returns the running sum of the scores, from 0 games on, thinned for a chart.
func (s *Set) Totals() []Point {
	return append([]Point{{At: s.Members[0].Started}}, s.series(func(f Figures) float64 { return float64(f.Total) })...)
}

// WinRates returns the share won so far after each game, thinned for a chart.
func (s *Set) WinRates() []Point { return s.series(Figures.WinRate) }

func (s *Set) series(value func(Figures) float64) []Point {
	var sofar Figures
	points := make([]Point, len(s.Members))
	for i, g := range s.Members {
		sofar.Add(g)
		points[i] = Point{g.Ended, sofar.Games, value(sofar)}
	}
	return store.Thinned(points, func(p Point) float64 { return p.Value })
}
