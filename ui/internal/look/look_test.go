package look

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/art"
)

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) (sum float64) {
		r, g, b, _ := c.RGBA()
		for i, channel := range []uint32{r, g, b} {
			v := float64(channel) / math.MaxUint16
			sum += []float64{0.2126, 0.7152, 0.0722}[i] * max(v/12.92, math.Pow((v+0.055)/1.055, 2.4))
		}
		return sum + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestTextMeetsWCAGAA(t *testing.T) {
	for _, variant := range []fyne.ThemeVariant{theme.VariantLight, theme.VariantDark} {
		named := func(name fyne.ThemeColorName) color.Color { return Theme{}.Color(name, variant) }
		check := func(ground color.Color, inks ...fyne.ThemeColorName) {
			for _, ink := range inks {
				if ratio := contrast(named(ink), ground); ratio < 4.5 {
					t.Errorf("variant %d: %s on %v has contrast %.2f", variant, ink, ground, ratio)
				}
			}
		}
		check(named(theme.ColorNameBackground), theme.ColorNameForeground, theme.ColorNamePrimary, theme.ColorNameDisabled, Muted, Gain, Loss)
		check(named(theme.ColorNameButton), theme.ColorNameForeground, theme.ColorNamePlaceHolder)
		check(named(theme.ColorNamePrimary), theme.ColorNameForegroundOnPrimary)
		for _, felt := range art.Felts {
			check(art.Felt(felt), OnFelt, OnFeltMuted)
		}
	}
}

func TestIconIsDrawnAtAnySize(t *testing.T) {
	for _, px := range []int{12, 24, 96} {
		picture := IconMenu.Draw(px, White)
		if bar, gap := picture.RGBAAt(px/2, px/2).A, picture.RGBAAt(px/2, 0).A; bar < 100 || gap != 0 {
			t.Errorf("%d px: the middle bar has alpha %d and the margin %d", px, bar, gap)
		}
	}
}

func TestWordsGrowWithThePreferenceAndTheWindow(t *testing.T) {
	for name := range wordSizes {
		normal, largest := Theme{}.Size(name), Theme{Scale: Largest}.Size(name)
		if name != sizeNameScale && normal < 13 || largest < 1.5*normal {
			t.Errorf("%s is %v, and %v at the largest", name, normal, largest)
		}
	}
	for size, want := range map[fyne.Size]Scale{
		{Width: 360, Height: 640}: 1, {Width: 844, Height: 390}: 1, {Width: 1280, Height: 800}: 1, {Width: 3000, Height: 700}: 1,
		{Width: 1920, Height: 1080}: 1.25, {Width: 1900, Height: 1300}: 1.375, {Width: 3840, Height: 2160}: 2,
	} {
		if got := Normal.In(size); got != want || Largest.In(size) != 1.5*want {
			t.Errorf("%v: scale %v, want %v", size, got, want)
		}
	}
}
