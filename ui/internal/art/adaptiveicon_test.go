package art

import (
	"image"
	"math"
	"testing"
)

func TestNoLauncherCutsTheAdaptiveIcon(t *testing.T) {
	const px, safeRadius = 216, 66
	for name, pic := range map[string]*image.RGBA{"foreground": IconForeground(px), "monochrome": IconMonochrome(px)} {
		var reach float64
		for y := range px {
			for x := range px {
				if pic.RGBAAt(x, y).A > 16 {
					reach = max(reach, math.Hypot(float64(x-px/2), float64(y-px/2)))
				}
			}
		}
		if reach > safeRadius || reach < 0.8*safeRadius {
			t.Errorf("the %s reaches %.0f pixels from the middle, and should nearly fill a circle of %d", name, reach, safeRadius)
		}
	}
	if !IconBackground(px).Opaque() {
		t.Error("the background has holes")
	}
}
