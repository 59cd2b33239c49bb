package window

import (
	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/internal/store"
	"harpan/ui/internal/look"
	"harpan/ui/internal/table"
	"harpan/ui/internal/text"
)

func (w *Window) language() text.Language {
	switch w.prefs.Language {
	case store.English:
		return text.English
	case store.Swedish:
		return text.Swedish
	default:
		return text.ForLocale(w.setup.Locale)
	}
}

func (w *Window) applyTheme() {
	t := look.Theme{Fixed: w.prefs.Theme != store.ThemeSystem, Variant: theme.VariantDark}
	if w.prefs.Theme == store.ThemeLight {
		t.Variant = theme.VariantLight
	}
	w.setup.App.Settings().SetTheme(t)
}

var paces = map[store.Animation]float32{store.AnimationNormal: 1, store.AnimationFast: 0.5, store.AnimationOff: 0}

func (w *Window) tableLook() table.Look {
	return table.Look{Back: string(w.prefs.Back), FourColour: w.prefs.FourColour, Pace: paces[w.prefs.Animation]}
}

var passChoices = map[game.Passes]store.PassChoice{
	game.UnlimitedPasses: store.PassesUnlimited, game.OnePass: store.PassesOne, game.ThreePasses: store.PassesThree,
}

// shownPreferences returns the preferences with the rules that are in force, which flags may have changed.
func (w *Window) shownPreferences() store.Preferences {
	p, rules := w.prefs, w.rules()
	p.Draw, p.Scoring, p.WholeRuns = rules.Draw, rules.Scoring, rules.WholeRuns
	if p.Rules() != rules {
		p.Passes = passChoices[rules.Passes]
	}
	return p
}

// change alters the preferences, saves them, and applies at once all but the rules.
func (w *Window) change(edit func(*store.Preferences)) {
	before, edited := w.prefs, w.shownPreferences()
	if edit(&edited); edited.Rules() != w.rules() {
		w.prefs, w.setup.RuleFlags = edited, nil // the player has taken the rules over from the flags
	} else {
		edit(&w.prefs)
	}
	w.store.SetPreferences(w.prefs)

	if w.prefs.Theme != before.Theme {
		w.applyTheme()
	}
	if w.language() != w.say.Language {
		w.switchLanguage()
	}
	w.setup.Sound.SetMuted(!w.prefs.Sound)
	w.chrome.felt.Set(string(w.prefs.Felt))
	w.rearrange()
	w.refresh()
}

func (w *Window) switchLanguage() {
	w.say = text.Load(w.language())
	w.pages.Say = w.say
	w.nameChrome()
	w.sheets.RebuildAll()
	w.stopHelp()
	w.dropOffer()
	w.analyse()
	if w.review != nil {
		w.showReview()
	}
}

func (w *Window) openSettings() {
	before, rulesBefore := w.prefs, w.rules()
	w.pages.Settings(w.shownPreferences, w.change).OnClosed = func() {
		dealsDiffer := w.rules() != rulesBefore && w.rules() != w.game().Rules() ||
			w.prefs.Deals.Winnable() && !before.Deals.Winnable() || w.prefs.AlwaysCheck && !before.AlwaysCheck && !w.game().Facts.Watched
		w.analyse()
		switch {
		case dealsDiffer && w.session.InProgress():
			w.prepareDeal()
			w.pages.NewRules(w.game(), w.rules(), w.dealNow)
		case w.rules() != rulesBefore && w.game().Facts.Started.IsZero():
			w.redealUntouched()
		case w.prefs != before:
			w.settleRules()
		}
		w.refresh()
	}
}
