package play

import (
	"context"
	"slices"

	"harpan/game"
	"harpan/internal/player/progress"
	"harpan/ui/internal/text"
)

// Practise serves a round of positions from the player's own mistakes, while the game in progress waits.
// If there are none, it calls none.
func (c *Controller) Practise(none func()) { c.happen(func() { c.practise(none) }) }

func (c *Controller) practise(none func()) {
	ledger, now, inPlay := c.Ledger(), c.setup.Loop.Now(), c.Game().Deal()
	lookUp(c, func(context.Context) []progress.Exercise {
		round, _ := ledger.Round(now, inPlay) // the store has told of a history that it cannot read
		return round
	}, func(round []progress.Exercise) {
		if len(round) == 0 {
			none()
			return
		}
		c.closeDialogs()
		c.serve(round)
	})
}

func (c *Controller) serve(round []progress.Exercise) {
	var exercises []exercise
	for _, e := range round {
		exercises = append(exercises, exercise{e.Record, e.Mistake})
	}
	var tried, found int
	more := Button{"practise.more", func() { c.practise(func() { c.mention("practise.nothing") }) }}
	c.retry(exercises, func(i int, right bool) {
		tried++
		if right {
			found++
		}
		ledger, now := c.Ledger(), c.setup.Loop.Now()
		c.setup.Loop.Go(func() { ledger.Tried(round[i], right, now) })
	}, func() {
		c.resume()
		if tried > 0 {
			c.tell(func() Note {
				return Note{Words: roundWords(c.say, found, tried), Buttons: []Button{more}}
			})
		}
	})
}

func roundWords(say *text.Catalog, found, tried int) string {
	words := say.Fill("retry.found", text.With{"Number": say.Number(int64(found)), "Total": say.Number(int64(tried))})
	if found < tried {
		words += " " + say.Count("practise.come_back", tried-found)
	}
	return words
}

// reminder tells where a card lies that the player had seen at the time, but cannot see now. It follows a sentence.
func reminder(say *text.Catalog, p game.Position, card game.Card) string {
	switch {
	case slices.Contains(p.Cards(game.Stock), card):
		return " " + say.Fill("practise.in_stock", text.With{"Card": say.Card(card)})
	case slices.Contains(p.Cards(game.Waste), card) && card != p.Top(game.Waste):
		return " " + say.Fill("practise.in_waste", text.With{"Card": say.Card(card)})
	default:
		return ""
	}
}
