package main

import (
	"fmt"
	"math"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// result is how a game ended, or a sum or difference of such. A win is 100 per cent won.
type result struct{ kronor, percentWon float64 }

func resultOf(last board.Board) result {
	r := result{kronor: float64(game.VegasResult(last.Home.Len()))}
	if last.Won() {
		r.percentWon = 100
	}
	return r
}

func (r result) plus(other result) result {
	return result{r.kronor + other.kronor, r.percentWon + other.percentWon}
}

func (r result) minus(other result) result { return r.plus(other.times(-1)) }

func (r result) times(factor float64) result {
	return result{r.kronor * factor, r.percentWon * factor}
}

func (r result) squared() result { return result{r.kronor * r.kronor, r.percentWon * r.percentWon} }

// estimate is a mean with the square of its standard error.
type estimate struct{ mean, variance result }

// meanOf takes at least two results.
func meanOf(results []result) estimate {
	var sum, squares result
	for _, r := range results {
		sum = sum.plus(r)
	}
	n := float64(len(results))
	mean := sum.times(1 / n)
	for _, r := range results {
		squares = squares.plus(r.minus(mean).squared())
	}
	return estimate{mean, squares.times(1 / (n - 1) / n)}
}

// meanDifference is the mean of the differences between two players' results on the same deals.
func meanDifference(results, others []result) estimate {
	differences := make([]result, len(results))
	for i := range results {
		differences[i] = results[i].minus(others[i])
	}
	return meanOf(differences)
}

// plus adds an estimate that was made on other deals.
func (e estimate) plus(other estimate) estimate {
	return estimate{e.mean.plus(other.mean), e.variance.plus(other.variance)}
}

// margin is half the width of the 95% interval.
func (e estimate) margin() result {
	const standardErrors = 1.96
	return result{math.Sqrt(e.variance.kronor), math.Sqrt(e.variance.percentWon)}.times(standardErrors)
}

func (e estimate) String() string {
	margin := e.margin()
	return fmt.Sprintf("%+.1f ± %.1f kr, %.1f ± %.1f%% won", e.mean.kronor, margin.kronor, e.mean.percentWon, margin.percentWon)
}
