package play

import (
	"harpan/game"
	"harpan/internal/daily"
)

// OpenDaily plays the deal of a day.
func (c *Controller) OpenDaily(day daily.Date) {
	g := c.newGame(day.Deal(c.Rules()).Deal(), c.Rules(), game.DailyDeal)
	day.Mark(&g.Facts)
	c.happen(func() { c.openChosen(g) })
}

// withItsDay returns a game on a chosen deal as that of a day, if under its rules it is one.
func (c *Controller) withItsDay(g *game.Game) *game.Game {
	if g.Facts.Origin != game.ChosenDeal {
		return g
	}
	day, isDaily := daily.Recognise(g.Deal(), g.Rules(), daily.DateHere(c.setup.Loop.Now()))
	if !isDaily {
		return g
	}
	numbered := game.New(day.Deal(g.Rules()).Deal(), g.Rules())
	numbered.Facts = g.Facts
	day.Mark(&numbered.Facts)
	return numbered
}
