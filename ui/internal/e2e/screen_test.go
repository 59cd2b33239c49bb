//go:build e2e

package e2e

import (
	"testing"

	"harpan/internal/files/store"
)

func TestTheWindowFitsItsScreen(t *testing.T) {
	for name, prepare := range map[string]func(*home){
		"the first, at twice the scale": func(h *home) { h.zoom = 2 },
		"one remembered from a larger screen": func(h *home) {
			h.prepare(func(s *store.Store) {
				s.ChangePreferences(func(p *store.Preferences) { p.WindowWidth, p.WindowHeight = 2400, 1300 })
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t, desktop)
			prepare(h)
			if bounds := h.launch().bounds(); !bounds.In(wholeScreen) || bounds.Dy() < wholeScreen.Dy()*3/4 {
				t.Errorf("the window is %v, on a screen of %v", bounds, wholeScreen)
			}
		})
	}
}
