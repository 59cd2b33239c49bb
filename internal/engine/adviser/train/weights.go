package main

import (
	"math"
	"math/rand/v2"

	"harpan/internal/engine/adviser/value"
)

// weights is a [value.Network] in floating point.
type weights struct {
	rows  table
	heads [value.Phases]head
}

type head struct {
	mix     [value.SecondWidth]row
	mixBias [value.SecondWidth]float32
	first   [value.Outputs]row
	second  [value.Outputs][value.SecondWidth]float32
	bias    [value.Outputs]float32
}

func randomWeights(random *rand.Rand) *weights {
	w := new(weights)
	for i := range w.rows {
		for j := range w.rows[i] {
			w.rows[i][j] = float32(random.NormFloat64() * 0.01)
		}
	}
	// The phases start alike, so that a unit means the same to all.
	var h head
	signed := func(j int) float32 { return float32(j%2*2-1) * (0.1 + 0.1*random.Float32()) }
	for j := range value.Width {
		h.first[value.WinOutput][j] = signed(j)
	}
	for j := range h.mix {
		h.second[value.WinOutput][j] = signed(j)
		for i := range h.mix[j] {
			h.mix[j][i] = float32(random.NormFloat64() * 0.15)
		}
	}
	h.first[value.RestOutput], h.second[value.RestOutput] = h.first[value.WinOutput], h.second[value.WinOutput]
	for phase := range w.heads {
		w.heads[phase] = h
	}
	return w
}

func weightsOf(n *value.Network) *weights {
	w := new(weights)
	w.pairWith(n,
		func(exact *float32, stored *int16) { *exact = float32(*stored) / value.Scale },
		func(exact *float32, stored *int32) { *exact = float32(*stored) / (value.Scale * value.Scale) })
	return w
}

func (w *weights) storeIn(n *value.Network) {
	w.pairWith(n,
		func(exact *float32, stored *int16) { *stored = int16(math.RoundToEven(float64(*exact * value.Scale))) },
		func(exact *float32, stored *int32) { *stored = int32(*exact * value.Scale * value.Scale) })
}

// pairWith visits each weight and bias together with its place in a network.
func (w *weights) pairWith(n *value.Network, weight func(*float32, *int16), bias func(*float32, *int32)) {
	for i := range w.rows {
		for j := range w.rows[i] {
			weight(&w.rows[i][j], &n.Rows[i][j])
		}
	}
	for phase := range w.heads {
		exact, stored := &w.heads[phase], &n.Heads[phase]
		for j := range exact.mix {
			bias(&exact.mixBias[j], &stored.MixBias[j])
			for i := range exact.mix[j] {
				weight(&exact.mix[j][i], &stored.Mix[i/2][j][i%2])
			}
		}
		for k := range exact.bias {
			bias(&exact.bias[k], &stored.Bias[k])
			for i := range exact.first[k] {
				weight(&exact.first[k][i], &stored.Output[k][i])
			}
			for j := range exact.second[k] {
				weight(&exact.second[k][j], &stored.Output[k][value.Width+j])
			}
		}
	}
}

// follow moves the weights a share of the way towards others.
func (w *weights) follow(leader *weights, share float32) {
	blend := func(own, other []float32) {
		for i := range own {
			own[i] += share * (other[i] - own[i])
		}
	}
	for i := range w.rows {
		blend(w.rows[i][:], leader.rows[i][:])
	}
	for phase := range w.heads {
		own, other := &w.heads[phase], &leader.heads[phase]
		blend(own.mixBias[:], other.mixBias[:])
		blend(own.bias[:], other.bias[:])
		for j := range own.mix {
			blend(own.mix[j][:], other.mix[j][:])
		}
		for k := range own.bias {
			blend(own.first[k][:], other.first[k][:])
			blend(own.second[k][:], other.second[k][:])
		}
	}
}
