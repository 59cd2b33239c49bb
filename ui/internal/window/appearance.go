package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/internal/files/store"
	"harpan/ui/internal/look"
	"harpan/ui/internal/table"
)

// takePreferences applies the player's choices, and reports whether any has changed.
func (w *Window) takePreferences() bool {
	before, said := w.prefs, w.say
	w.prefs, w.say = w.Play.Settings.Preferences(), w.Play.Settings.Say()
	if w.prefs == before {
		return false
	}
	if w.prefs.Theme != before.Theme || w.prefs.TextSize != before.TextSize {
		w.applyTheme(w.root.Size())
	}
	if w.say != said {
		w.pages.Say = w.say
		w.sheets.RebuildAll()
	}
	w.setup.Sound.SetMuted(!w.prefs.Sound)
	w.felt.Set(string(w.prefs.Felt))
	return true
}

var scales = map[store.TextSize]look.Scale{store.TextNormal: look.Normal, store.TextLarge: look.Large, store.TextLargest: look.Largest}

// applyTheme sets the colours, and the scale for a window of a size. Fyne then lays everything out anew.
func (w *Window) applyTheme(size fyne.Size) {
	t := look.Theme{Fixed: w.prefs.Theme != store.ThemeSystem, Variant: theme.VariantDark, Scale: scales[w.prefs.TextSize].In(size)}
	if w.prefs.Theme == store.ThemeLight {
		t.Variant = theme.VariantLight
	}
	if t != w.theme {
		w.theme = t
		w.setup.App.Settings().SetTheme(t)
	}
}

var paces = map[store.Animation]float32{store.AnimationNormal: 1, store.AnimationFast: 0.5, store.AnimationOff: 0}

func (w *Window) tableLook() table.Look {
	return table.Look{Back: string(w.prefs.Back), FourColour: w.prefs.FourColour, Pace: paces[w.prefs.Animation]}
}
