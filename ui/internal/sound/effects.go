package sound

import "math"

// note is the pitch so many semitones above the D over middle C.
func note(semitones float64) float64 { return 293.66 * math.Exp2(semitones/12) }

// recipes say how each effect is made and how loud it is. The harp is tuned to a
// pentatonic scale, so that notes that overlap never clash.
var recipes = [effectCount]struct {
	peak    float32
	compose func(t *track)
}{
	Deal: {0.14, func(t *track) {
		for i := range 14 {
			start, gain := 0.062*float64(i)+0.012*t.noise.Float64(), 0.6+0.4*t.noise.Float64()
			t.brush(start, 0.012, 0.06, 2200, 3200, 0.6*gain)
			t.tap(start+0.025, 0.7*gain)
		}
	}},
	Draw: {0.13, func(t *track) {
		t.brush(0, 0.025, 0.1, 1500, 3000, 0.7)
		t.tap(0.055, 0.7)
	}},
	TurnOver: {0.14, func(t *track) {
		t.brush(0, 0.09, 0.26, 2400, 1000, 0.4)
		for i := range 8 {
			t.brush(0.02+0.021*float64(i), 0.002, 0.025, 2800, 2000, 0.4)
		}
		t.tap(0.21, 1)
	}},
	Place: {0.17, func(t *track) { t.tap(0, 1) }},
	Flip: {0.11, func(t *track) {
		t.brush(0, 0.02, 0.06, 1200, 2800, 0.5)
		t.brush(0.04, 0.002, 0.035, 2600, 1700, 1)
	}},
	Foundation: {0.15, func(t *track) {
		t.tap(0, 1)
		t.pluck(0.005, note(12), 0.14, 0.3)
		t.pluck(0.06, note(19), 0.16, 0.24)
	}},
	Refuse: {0.12, func(t *track) {
		t.pluck(0, note(-3), 0.03, 1)
		t.pluck(0.095, note(-8), 0.04, 0.9)
	}},
	Undo: {0.1, func(t *track) { t.brush(0, 0.07, 0.15, 2800, 900, 1) }},
	Win: {0.26, func(t *track) {
		for i, n := range [...]float64{-5, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21} {
			t.pluck(0.068*float64(i), note(n), 0.3, 0.45+0.02*float64(i))
		}
		for i, n := range [...]float64{-12, 0, 7, 16, 24} {
			t.pluck(0.9+0.035*float64(i), note(n), 0.42, 0.7)
		}
	}},
}

func synthesise(e Effect) wave {
	t := newTrack(uint64(e))
	recipes[e].compose(t)
	return t.finish(recipes[e].peak)
}
