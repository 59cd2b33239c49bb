package window

import (
	"harpan/ui/internal/kit/kittest"
	"harpan/ui/internal/look"
)

// fits fails on anything that is clipped, shrunk or hard to hit.
func (p *player) fits(screen string, scale look.Scale) {
	p.tb.Helper()
	for _, fault := range kittest.Faults(p.native.Canvas(), scale) {
		p.tb.Errorf("%s: %s", screen, fault)
	}
}
