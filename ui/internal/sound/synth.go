package sound

import (
	"math"
	"math/rand/v2"
	"time"
)

// sampleRate is that of most phones and sound servers, which spares them resampling.
const sampleRate = 48000

// A wave is a finished sound in one channel.
type wave []int16

func (w wave) duration() time.Duration { return time.Duration(len(w)) * time.Second / sampleRate }

// A track is a sound being put together. Times are in seconds and pitches in hertz.
type track struct {
	samples []float32
	noise   *rand.Rand
}

func newTrack(seed uint64) *track { return &track{noise: rand.New(rand.NewPCG(seed, 0))} }

func samplesIn(seconds float64) int { return int(seconds * sampleRate) }

// span is the part of the track that a sound adds itself to.
func (t *track) span(start, length float64) []float32 {
	from, to := samplesIn(start), samplesIn(start+length)
	if missing := to - len(t.samples); missing > 0 {
		t.samples = append(t.samples, make([]float32, missing)...)
	}
	return t.samples[from:to]
}

// envelope rises smoothly from nothing over the first attack samples of n, and falls back to nothing.
func envelope(i, attack, n int) float64 {
	if i < attack {
		x := float64(i) / float64(attack)
		return x * x * (3 - 2*x)
	}
	left := float64(n-i) / float64(n-attack)
	return left * left * left
}

// brush adds paper sliding: noise through a band-pass filter that glides between two pitches.
func (t *track) brush(start, attack, length, from, to, gain float64) {
	out := t.span(start, length)
	var low, band, soft float64
	for i := range out {
		pitch := from + (to-from)*float64(i)/float64(len(out))
		step := 2 * math.Pi * pitch / sampleRate
		low += step * band
		band += step * (2*t.noise.Float64() - 1 - low - 1.1*band)
		soft += 0.4 * (band - soft) // takes off the hiss
		out[i] += float32(gain * soft * envelope(i, samplesIn(attack), len(out)))
	}
}

// tone adds a sine that dies away by a factor of e in each decay seconds.
func (t *track) tone(start, pitch, decay, gain float64) {
	out := t.span(start, 5*decay)
	sin, cos := math.Sincos(2 * math.Pi * pitch / sampleRate)
	fade := math.Exp(-1 / (decay * sampleRate))
	turn, phase := complex(cos*fade, sin*fade), complex(gain, 0)
	attack, release := float64(samplesIn(0.003)), float64(len(out))/4
	for i := range out {
		out[i] += float32(imag(phase) * min(1, float64(i)/attack, float64(len(out)-i)/release))
		phase *= turn
	}
}

// tap adds a card meeting the felt.
func (t *track) tap(start, gain float64) {
	t.brush(start, 0.002, 0.045, 1900, 800, gain)
	t.tone(start, 185, 0.014, 0.22*gain)
	t.tone(start, 410, 0.008, 0.12*gain)
}

// pluck adds a harp string. Plucked near its middle, it is weak in even overtones, and the high ones die first.
func (t *track) pluck(start, pitch, decay, gain float64) {
	for i, strength := range [...]float64{1, 0.3, 0.2, 0.05, 0.035} {
		n := float64(i + 1)
		t.tone(start, pitch*n*(1+0.0003*n*n), decay/(0.35+0.65*n), gain*strength)
	}
	t.brush(start, 0.002, 0.02, 2*pitch, pitch, 0.4*gain)
}

// finish scales the track so that its loudest sample is peak, out of 1.
func (t *track) finish(peak float32) wave {
	var loudest float32
	for _, s := range t.samples {
		loudest = max(loudest, s, -s)
	}
	w := make(wave, len(t.samples))
	for i, s := range t.samples {
		w[i] = int16(s / loudest * peak * math.MaxInt16)
	}
	return w
}
