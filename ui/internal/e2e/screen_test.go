//go:build e2e

package e2e

import (
	"fmt"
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
			w := h.launch()
			await(t, func() error {
				if bounds := w.bounds(); !bounds.In(wholeScreen) || bounds.Dy() < wholeScreen.Dy()*3/4 {
					return fmt.Errorf("the window is %v, on a screen of %v", bounds, wholeScreen)
				}
				return nil
			})
		})
	}
}
