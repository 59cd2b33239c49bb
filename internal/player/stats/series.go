package stats

import (
	"slices"
	"time"
)

// maxPoints is the longest series: about one point for each pixel of a phone's chart.
const maxPoints = 300

// Point is a figure after a number of games, the last of which ended at At.
type Point struct {
	At    time.Time
	Games int
	Value float64
}

// Totals returns the running sum of the scores, from 0 games on, thinned for a chart.
func (t *Tally) Totals() []Point {
	if len(t.Members) == 0 {
		return nil
	}
	return thinned(append([]Point{{At: t.Members[0].Started}}, t.series(func(f Figures) float64 { return float64(f.Total) })...))
}

// WinRates returns the share won so far after each game, thinned for a chart.
func (t *Tally) WinRates() []Point { return thinned(t.series(Figures.WinRate)) }

func (t *Tally) series(value func(Figures) float64) []Point {
	var sofar Figures
	points := make([]Point, len(t.Members))
	for i, g := range t.Members {
		sofar.Add(g)
		points[i] = Point{g.Ended, sofar.Games, value(sofar)}
	}
	return points
}

// thinned keeps the first and last points, and the lowest and highest of each
// stretch between them, so that a chart loses no peak.
func thinned(points []Point) []Point {
	if len(points) <= maxPoints {
		return points
	}
	const stretches = (maxPoints - 2) / 2
	inner := points[1 : len(points)-1]
	kept := []Point{points[0]}
	for stretch := range slices.Chunk(inner, (len(inner)+stretches-1)/stretches) {
		low, high := 0, 0
		for i, p := range stretch {
			if p.Value < stretch[low].Value {
				low = i
			}
			if p.Value > stretch[high].Value {
				high = i
			}
		}
		kept = append(kept, stretch[min(low, high)])
		if low != high {
			kept = append(kept, stretch[max(low, high)])
		}
	}
	return append(kept, points[len(points)-1])
}
