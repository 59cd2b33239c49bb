package main

import (
	"math"

	"harpan/internal/engine/adviser/value"
)

// example is a board's features with the outputs that the network should give.
type example struct {
	features []value.Feature
	phase    int
	// draws tells a board that awaits a draw from one that awaits a column's card.
	draws  bool
	target [value.Outputs]float32
}

// lesson is a board that was played to, and then any alternatives whose targets come from the same new cards.
type lesson []example

// learner fits weights by stochastic gradient descent.
type learner struct {
	*weights
	// uses counts recent appearances of each feature: rare ones learn faster.
	uses     [value.Rows]float32
	examples float32
	rates    [value.Rows]float32
	rate     float32

	passes   [1 + mostAlternatives]activations
	gradient row
}

// activations are what the network made of an example.
type activations struct {
	first  row
	second [value.SecondWidth]float32
	miss   [value.Outputs]float32
}

// frequency returns the share of recent examples that had a feature.
func (l *learner) frequency(feature int) float64 {
	return float64(l.uses[feature] / (l.examples + 1))
}

// setRate sets the step size, and scales it for each feature by how rare it has been.
func (l *learner) setRate(rate float32) {
	const memory, rarest = 0.98, 0.02
	l.rate = rate
	for i := range l.uses {
		l.rates[i] = rate / float32(math.Sqrt(l.frequency(i)+rarest))
	}
	for i := range l.uses {
		l.uses[i] *= memory
	}
	l.examples *= memory
}

// decay shrinks the first layer a little, so that what chance has put there fades. It is done once for each batch.
func (l *learner) decay() {
	const strength = 1.2
	for i := range l.rows {
		addScaled(&l.rows[i], &l.rows[i], -strength*l.rate)
	}
}

// note counts the features of a new lesson.
func (l *learner) note(alternatives lesson) {
	l.examples++
	for _, f := range alternatives[0].features {
		l.uses[f]++
	}
}

// fit takes one step down the cross-entropy of a lesson.
//
// A choice rests on the difference between alternatives, and the luck that they share
// cancels in it. The lines not played teach only that: they were passed over
// partly for being underrated, so their own misses would raise every estimate.
func (l *learner) fit(alternatives lesson) {
	for i := range alternatives {
		l.forward(&alternatives[i], &l.passes[i])
	}
	for i := range alternatives {
		var miss [value.Outputs]float32
		if i == 0 {
			miss = l.passes[i].miss
		}
		for j := range alternatives {
			weight := float32(1)
			if alternatives[j].draws == alternatives[i].draws {
				weight = 2 // they met the very same new cards
			}
			for k := range miss {
				miss[k] += weight * (l.passes[i].miss[k] - l.passes[j].miss[k])
			}
		}
		l.backward(&alternatives[i], &l.passes[i], miss)
	}
}

func (l *learner) forward(e *example, a *activations) {
	h := &l.heads[e.phase]
	gather(&a.first, &l.rows, e.features)
	for i, sum := range &a.first {
		a.first[i] = rectified(sum)
	}
	for j := range h.mix {
		a.second[j] = rectified(dot(&h.mix[j], &a.first) + h.mixBias[j])
	}
	for k, target := range e.target {
		sum := h.bias[k] + dot(&h.first[k], &a.first)
		for j, unit := range &a.second {
			sum += unit * h.second[k][j]
		}
		a.miss[k] = target - float32(1/(1+math.Exp(-float64(sum))))
	}
}

// rectified is max(x, 0) without a branch.
func rectified(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

func (l *learner) backward(e *example, a *activations, miss [value.Outputs]float32) {
	// Every example moves the head, which therefore takes smaller steps.
	h, rate := &l.heads[e.phase], l.rate/2
	l.gradient = row{}
	for j, unit := range &a.second {
		if unit == 0 {
			continue
		}
		var blame float32
		for k := range miss {
			blame += miss[k] * h.second[k][j]
			h.second[k][j] += miss[k] * rate * unit
		}
		addScaled(&l.gradient, &h.mix[j], blame)
		addScaled(&h.mix[j], &a.first, blame*l.rate*2)
		h.mixBias[j] += blame * l.rate
	}
	for k := range miss {
		addScaled(&l.gradient, &h.first[k], miss[k])
		addScaled(&h.first[k], &a.first, miss[k]*rate)
		h.bias[k] += miss[k] * rate
	}
	for i, unit := range &a.first {
		active := uint32(-int32(math.Float32bits(unit)) >> 31)
		l.gradient[i] = math.Float32frombits(math.Float32bits(l.gradient[i]) & active)
	}
	scatter(&l.gradient, &l.rows, e.features, &l.rates)
}
