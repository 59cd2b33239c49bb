package text

import (
	"strings"

	"harpan/internal/engine/adviser"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/english"
)

// Hint says why a hint is given.
func (c *Catalog) Hint(why adviser.Reason) string { return c.phrases(why.Phrases()...) }

// Why says what was wrong with a decision.
func (c *Catalog) Why(why coach.Reason) string { return c.phrases(why.Phrases()...) }

func (c *Catalog) phrases(phrases ...english.Phrase) string {
	var sentences []string
	for _, p := range phrases {
		sentences = append(sentences, Capitalised(c.Fill(ID(p.ID), With{"Card": c.Card(p.Card), "Other": c.Card(p.Other), "Count": c.Number(int64(p.Count))})))
	}
	return strings.Join(sentences, " ")
}
