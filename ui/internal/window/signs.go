package window

import (
	"harpan/game"
	"harpan/ui/internal/chrome"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// signs returns the quiet buttons that belong on the felt now, the most wanted first.
func (w *Window) signs() []chrome.Sign {
	return append(w.backlogSign(), w.dealSigns()...)
}

// dealSigns lead to other deals: to today's while it waits, and to another difficulty until the first move.
func (w *Window) dealSigns() (signs []chrome.Sign) {
	s := w.scene
	if s.Aside || s.Review != nil {
		return nil
	}
	if s.DailyWaits {
		signs = append(signs, chrome.Sign{
			Icon: look.IconCalendar, Name: w.say.Get("daily.waits"), Caption: w.say.Get("daily.waits_short"), Do: func() { w.run(w.actions.daily) },
		})
	}
	facts := s.Game.Facts
	if facts.Started.IsZero() && !facts.Practice && (facts.Origin == game.RandomDeal || facts.Origin == game.WinnableDeal) {
		deals := w.say.Get(text.Dealing(w.prefs.Deals))
		signs = append(signs, chrome.Sign{
			Icon: look.IconGauge, Name: w.say.Get("action.choose_deal") + ", " + deals, Caption: deals, Do: func() { w.run(w.actions.chooseDeal) },
		})
	}
	return signs
}
