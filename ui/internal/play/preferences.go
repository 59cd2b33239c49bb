package play

import (
	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/text"
)

// Rules returns the rules for the next deal.
func (c *Controller) Rules() game.Rules {
	if c.setup.RuleFlags != nil {
		return c.setup.RuleFlags(c.prefs.Rules())
	}
	return c.prefs.Rules()
}

func (c *Controller) language() text.Language {
	return text.ForLocale(string(c.prefs.Language), c.setup.Locale)
}

func (c *Controller) loadLanguage() { c.say = text.Load(c.language()).ForTouch(c.setup.Phone) }

var passChoices = map[game.Passes]store.PassChoice{
	game.UnlimitedPasses: store.PassesUnlimited, game.OnePass: store.PassesOne, game.ThreePasses: store.PassesThree,
}

// Preferences returns the player's choices with the rules that are in force, which flags may have changed.
func (c *Controller) Preferences() store.Preferences {
	p, rules := c.prefs, c.Rules()
	p.Draw, p.Scoring, p.WholeRuns = rules.Draw, rules.Scoring, rules.WholeRuns
	if p.Rules() != rules {
		p.Passes = passChoices[rules.Passes]
	}
	return p
}

// Change alters and saves the preferences. All but the rules apply at once.
func (c *Controller) Change(edit func(*store.Preferences)) {
	edited := c.Preferences()
	edit(&edited)
	if edited.Rules() != c.Rules() {
		c.prefs, c.setup.RuleFlags = edited, nil // the player has taken the rules over from the flags
	} else {
		edit(&c.prefs)
	}
	c.store.SetPreferences(c.prefs)
	c.prepareDeal()
	if c.language() != c.say.Language {
		c.loadLanguage()
	}
	c.draw()
}

// OpenSettings returns what to call when the player is done with the settings, which applies the rules.
func (c *Controller) OpenSettings() (done func()) {
	if _, waits := c.mode.(interlude); waits { // what it waits for would be for the old rules
		c.happen(func() { c.become(c.settled()) })
	}
	before, rulesBefore := c.prefs, c.Rules()
	return c.event(func() {
		g, rules := c.Game(), c.Rules()
		dealsDiffer := rules != rulesBefore && rules != g.Rules() || c.prefs.Deals != before.Deals && c.prefs.Deals.Winnable() ||
			c.prefs.AlwaysCheck && !before.AlwaysCheck && !g.Facts.Watched && !g.Facts.Practice
		if c.prefs.AlwaysCheck != before.AlwaysCheck {
			c.become(c.settled())
		}
		switch {
		case dealsDiffer && c.session.Begun() && !c.session.Over():
			c.prepareDeal()
			c.offerNewRules()
		case c.Scene().Aside: // a new deal would end the guide or the review
			c.unsettled = c.unsettled || c.prefs != before
			c.prepareDeal()
		case rules != rulesBefore && !c.session.Begun():
			c.redealUntouched()
		case c.prefs != before:
			c.settleRules()
		}
	})
}

// offerNewRules offers to use changed rules at once.
func (c *Controller) offerNewRules() {
	if !c.atStake() {
		c.mentionNextDeal()
		return
	}
	next := c.say.Get("ask.next_deal")
	if c.Rules() != c.Game().Rules() {
		next = c.say.Fill("ask.new_rules", text.With{"Rules": c.say.Rules(c.Rules())})
	}
	now := c.say.Fill("ask.deal_now", text.With{"Loss": c.say.Loss(c.Game().Position())})
	c.confirm(Question{Title: "ask.deal_at_once", Yes: "button.deal_now", No: "button.keep_playing", Words: []string{next, now}}, c.dealNow)
}
