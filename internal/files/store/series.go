package store

import (
	"cmp"
	"slices"
	"time"

	"harpan/internal/files/store/internal/history"
)

// maxPoints is the longest series: about one point for each pixel of a phone's chart.
const maxPoints = 300

// BankPoint is the bank after a number of Vegas games, the last of which ended at At.
type BankPoint struct {
	At    time.Time
	Games int
	Bank  Kronor
}

// RatePoint is the share won, from 0 to 1, of a number of games, the last of which ended at At.
type RatePoint struct {
	At    time.Time
	Games int
	Rate  float64
}

func balances(games []*history.Game) (Kronor, []BankPoint) {
	var bank Kronor
	var points []BankPoint
	for _, g := range games {
		kronor, counts := g.Kronor()
		if !counts {
			continue
		}
		if points == nil {
			points = append(make([]BankPoint, 0, len(games)+1), BankPoint{At: g.Started})
		}
		bank += Kronor(kronor)
		points = append(points, BankPoint{At: g.Ended, Games: len(points), Bank: bank})
	}
	return bank, Thinned(points, func(p BankPoint) Kronor { return p.Bank })
}

func winRates(games []*history.Game) []RatePoint {
	points, wins := make([]RatePoint, len(games)), 0
	for i, g := range games {
		if g.Won() {
			wins++
		}
		points[i] = RatePoint{At: g.Ended, Games: i + 1, Rate: float64(wins) / float64(i+1)}
	}
	return Thinned(points, func(p RatePoint) float64 { return p.Rate })
}

// Thinned keeps the first and last points, and the lowest and highest of each
// stretch between them, so that a chart loses no peak.
func Thinned[P any, V cmp.Ordered](points []P, value func(P) V) []P {
	if len(points) <= maxPoints {
		return slices.Clone(points)
	}
	const stretches = (maxPoints - 2) / 2
	inner := points[1 : len(points)-1]
	kept := []P{points[0]}
	for stretch := range slices.Chunk(inner, (len(inner)+stretches-1)/stretches) {
		low, high := 0, 0
		for i, p := range stretch {
			if value(p) < value(stretch[low]) {
				low = i
			}
			if value(p) > value(stretch[high]) {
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
