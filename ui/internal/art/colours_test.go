package art

import (
	"image/color"
	"math"
	"testing"
)

// textContrast is WCAG's level AA for text of any size.
const textContrast = 4.5

func contrast(a, b color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	light := func(c color.NRGBA) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(light(a)/light(b), light(b)/light(a))
}

func TestInksCanBeRead(t *testing.T) {
	const signContrast = 3
	for _, s := range []Style{{}, {FourColour: true}} {
		inks := map[color.NRGBA]bool{}
		for _, suit := range suits {
			f := face{suit: suit, ink: s.ink(suit)}
			inks[f.ink] = true
			if got := contrast(f.ink, paper); got < textContrast {
				t.Errorf("%+v: %v has contrast %.2f on paper", s, suit, got)
			}
			if got := contrast(f.ink, f.wardrobe().wall); got < signContrast {
				t.Errorf("%+v: %v has contrast %.2f behind a court", s, suit, got)
			}
		}
		if want := map[bool]int{false: 2, true: 4}[s.FourColour]; len(inks) != want {
			t.Errorf("%+v has %d inks, want %d", s, len(inks), want)
		}
	}
}

func TestWhiteTextCanBeReadOnEveryFelt(t *testing.T) {
	for _, name := range Felts {
		if got := contrast(white, Felt(name)); got < textContrast {
			t.Errorf("%s: contrast %.2f", name, got)
		}
	}
}
