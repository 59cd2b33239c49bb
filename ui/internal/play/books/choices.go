package books

import (
	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/text"
)

// Choices are the player's preferences, with the rules and the language that follow from them.
type Choices struct {
	store     memory
	stored    store.Preferences
	ruleFlags func(game.Rules) game.Rules
	locale    string
	phone     bool
	say       *text.Catalog
}

func newChoices(files memory, setup Setup) *Choices {
	c := &Choices{store: files, stored: files.Preferences(), ruleFlags: setup.RuleFlags, locale: setup.Locale, phone: setup.Phone}
	if setup.Phone && files.FirstStart() {
		c.stored.StockAtBottom = true
		files.SetPreferences(c.stored)
	}
	c.loadLanguage()
	return c
}

// Say returns the words of the player's language.
func (c *Choices) Say() *text.Catalog { return c.say }

func (c *Choices) loadLanguage() {
	if wanted := text.ForLocale(string(c.stored.Language), c.locale); c.say == nil || c.say.Language != wanted {
		c.say = text.Load(wanted).ForTouch(c.phone)
	}
}

// Rules returns the rules for the next deal.
func (c *Choices) Rules() game.Rules {
	if c.RulesAreFromFlags() {
		return c.ruleFlags(c.stored.Rules())
	}
	return c.stored.Rules()
}

// RulesAreFromFlags reports whether the command line has a say in them.
func (c *Choices) RulesAreFromFlags() bool { return c.ruleFlags != nil }

var passChoices = map[game.Passes]store.PassChoice{
	game.UnlimitedPasses: store.PassesUnlimited, game.OnePass: store.PassesOne, game.ThreePasses: store.PassesThree,
}

// Preferences returns the player's choices with the rules that are in force, which flags may have changed.
func (c *Choices) Preferences() store.Preferences {
	p, rules := c.stored, c.Rules()
	p.Draw, p.Scoring, p.WholeRuns = rules.Draw, rules.Scoring, rules.WholeRuns
	if p.Rules() != rules {
		p.Passes = passChoices[rules.Passes]
	}
	return p
}

// Change alters and saves the preferences.
func (c *Choices) Change(edit func(*store.Preferences)) {
	edited := c.Preferences()
	edit(&edited)
	if edited.Rules() != c.Rules() {
		c.stored, c.ruleFlags = edited, nil // the player has taken the rules over from the flags
	} else {
		edit(&c.stored)
	}
	c.store.SetPreferences(c.stored)
	c.loadLanguage()
}
