package main

import (
	"math"
	"math/rand/v2"

	"harpan/internal/adviser/value"
)

type row [value.Width]float32

// example is a board's features with the outputs that the network should give.
type example struct {
	features [value.MostFeatures]value.Feature
	count    uint8
	phase    uint8
	target   [value.Outputs]float32
}

// learner is a network in floating point, fitted by stochastic gradient descent.
type learner struct {
	rows   [value.Rows]row
	output [value.Phases][value.Outputs]row
	bias   [value.Phases][value.Outputs]float32

	// uses counts recent appearances of each feature: rare ones learn faster.
	uses     [value.Rows]float32
	examples float32
	rates    [value.Rows]float32
	rate     float32
}

func randomLearner(random *rand.Rand) *learner {
	l := new(learner)
	for i := range l.rows {
		for j := range l.rows[i] {
			l.rows[i][j] = float32(random.NormFloat64() * 0.01)
		}
	}
	for j := range value.Width {
		weight := float32(j%2*2-1) * (0.1 + 0.2*random.Float32())
		for phase := range l.output {
			for k := range l.output[phase] {
				l.output[phase][k][j] = weight
			}
		}
	}
	return l
}

func learnerOf(n *value.Network) *learner {
	l := new(learner)
	l.pairWith(n, func(exact *float32, stored *int16) { *exact = float32(*stored) / value.Scale })
	return l
}

func (l *learner) storeIn(n *value.Network) {
	l.pairWith(n, func(exact *float32, stored *int16) {
		*stored = int16(math.Floor(float64(*exact*value.Scale) + 0.5))
	})
}

// follow moves the weights a share of the way towards another learner's.
func (l *learner) follow(leader *learner, share float32) {
	blend := func(own, other *row) {
		addScaled(own, own, -share)
		addScaled(own, other, share)
	}
	for i := range l.rows {
		blend(&l.rows[i], &leader.rows[i])
	}
	for phase := range l.output {
		for k := range l.output[phase] {
			blend(&l.output[phase][k], &leader.output[phase][k])
			l.bias[phase][k] += share * (leader.bias[phase][k] - l.bias[phase][k])
		}
	}
}

// pairWith visits each weight together with its place in a network.
func (l *learner) pairWith(n *value.Network, visit func(exact *float32, stored *int16)) {
	visitRow := func(exact *row, stored *value.Row) {
		for j := range exact {
			visit(&exact[j], &stored[j])
		}
	}
	for i := range l.rows {
		visitRow(&l.rows[i], &n.Rows[i])
	}
	for phase := range l.output {
		for k := range l.output[phase] {
			visitRow(&l.output[phase][k], &n.Output[phase][k])
			visit(&l.bias[phase][k], &n.Bias[phase][k])
		}
	}
}

// setRate sets the step size, and scales it for each feature by how rare it has been.
func (l *learner) setRate(rate float32) {
	const memory, rarest = 0.95, 0.05
	l.rate = rate
	for i, uses := range l.uses {
		l.rates[i] = rate / float32(math.Sqrt(float64((uses+1)/(l.examples+1)+rarest)))
		l.uses[i] *= memory
	}
	l.examples *= memory
}

// fit takes one step down the cross-entropy of an example, and returns its squared error.
func (l *learner) fit(e *example) float32 {
	features := e.features[:e.count]
	var hidden, gradient row
	for _, f := range features {
		addScaled(&hidden, &l.rows[f], 1)
		l.uses[f]++
	}
	l.examples++
	var active row
	for j, sum := range &hidden {
		active[j] = max(sum, 0)
	}
	var squared float32
	for k, target := range e.target {
		weights, sum := &l.output[e.phase][k], l.bias[e.phase][k]
		for j, a := range &active {
			sum += a * weights[j]
		}
		miss := target - float32(1/(1+math.Exp(-float64(sum))))
		squared += miss * miss
		addScaled(&gradient, weights, miss)
		addScaled(weights, &active, miss*l.rate)
		l.bias[e.phase][k] += miss * l.rate
	}
	for j, a := range &active {
		if a == 0 {
			gradient[j] = 0
		}
	}
	for _, f := range features {
		addScaled(&l.rows[f], &gradient, l.rates[f])
	}
	return squared
}

func addScaledPortable(sum, term *row, factor float32) {
	for j, x := range term {
		sum[j] += x * factor
	}
}
