package text

import (
	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/puzzle"
)

// ThemeName is the id of a theme's name.
func ThemeName(t puzzle.Theme) ID { return "theme." + ID(t) }

// Theme names a theme.
func (c *Catalog) Theme(t puzzle.Theme) string { return c.Get(ThemeName(t)) }

// Point says why a puzzle's solution works.
func (c *Catalog) Point(p puzzle.Point) string {
	return Capitalised(c.Fill("point."+ID(p.Theme), With{"Card": c.Card(p.Card), "Other": c.Card(p.Other)}))
}

// WhyInShort is the first sentence of [Catalog.Why].
func (c *Catalog) WhyInShort(why coach.Reason) string {
	all := why.Phrases()
	return c.phrases(all[:min(len(all), 1)]...)
}

// Tip returns the paragraphs of a theme's lesson: the advice, and what it has been measured to gain.
// That was under the default rules, which it names to one who plays by others.
func (c *Catalog) Tip(t puzzle.Theme, rules game.Rules) []string {
	words, gain := []string{c.Get("tip." + ID(t))}, t.Gain()
	if gain == 0 {
		return words
	}
	worth := c.Fill("learn.worth", With{"Amount": c.Amount(int64(gain))})
	if rules != game.DefaultRules() {
		worth += " " + c.Get("learn.worth_where")
	}
	return append(words, worth)
}

// Change writes a number with the sign of a rise or a fall.
func (c *Catalog) Change(n int64) string {
	switch {
	case n > 0:
		return "+" + c.Number(n)
	case n < 0:
		return c.Number(n)
	default:
		return "±0"
	}
}
