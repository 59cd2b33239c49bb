package sound

import (
	"math"
	"testing"
	"time"
)

func loudest(w wave) (peak float64) {
	for _, s := range w {
		peak = max(peak, math.Abs(float64(s))/math.MaxInt16)
	}
	return peak
}

func TestEffectsAreShortQuietAndFreeOfClicks(t *testing.T) {
	longest := map[Effect]time.Duration{Deal: time.Second, Foundation: time.Second, Win: 4 * time.Second}
	for e := range effectCount {
		w := synthesise(e)
		if d := w.duration(); d < 40*time.Millisecond || d > max(longest[e], 350*time.Millisecond) {
			t.Errorf("effect %d lasts %v", e, d)
		}
		peak := loudest(w)
		if peak < 0.05 || peak > 0.3 {
			t.Errorf("effect %d peaks at %.2f", e, peak)
		}
		if ends := max(loudest(w[:4]), loudest(w[len(w)-48:])); ends > 0.001 {
			t.Errorf("effect %d starts or ends at %.4f, which clicks", e, ends)
		}
		var sum, step float64
		for i := 1; i < len(w); i++ {
			sum += float64(w[i]) / math.MaxInt16
			step = max(step, math.Abs(float64(w[i])-float64(w[i-1]))/math.MaxInt16)
		}
		if step > 0.75*peak {
			t.Errorf("effect %d jumps by %.2f of its peak", e, step/peak)
		}
		if offset := sum / float64(len(w)); math.Abs(offset) > 0.002 {
			t.Errorf("effect %d is off centre by %.4f", e, offset)
		}
	}
}

func TestAPluckHasItsPitch(t *testing.T) {
	tr := newTrack(0)
	tr.pluck(0, 440, 0.4, 1)
	w, rises := tr.finish(0.5), 0
	for i := sampleRate / 2; i < 3*sampleRate/2; i++ {
		if w[i-1] < 0 && w[i] >= 0 {
			rises++
		}
	}
	if rises < 439 || rises > 441 {
		t.Errorf("440 Hz swings %d times in a second", rises)
	}
}

func BenchmarkSynthesiseAll(b *testing.B) {
	for b.Loop() {
		for e := range effectCount {
			synthesise(e)
		}
	}
}
