package play

import (
	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/player/stats"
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

// lookSpoilsADay reports whether a look at a deal's hidden cards would cost a day in the calendar:
// today's while it can be won, or that of any day whose deal is unplayed.
func (c *Controller) lookSpoilsADay(deal game.Deal, rules game.Rules) bool {
	_, isDaily := daily.Recognise(deal, rules, daily.DateHere(c.setup.Loop.Now()))
	played, _ := c.store.Played(deal)
	return isDaily && !played || c.couldWinToday(deal, rules)
}

// couldWinToday reports whether a deal is today's, and a try or a retry could still add the day to the streak.
func (c *Controller) couldWinToday(deal game.Deal, rules game.Rules) bool {
	today := daily.DateHere(c.setup.Loop.Now())
	if today.Deal(rules).Deal().Cards() != deal.Cards() {
		return false
	}
	if at, _ := c.store.SeenAt(deal); !at.IsZero() {
		return false
	}
	past, _ := stats.Read(c.store) // the store has told of any trouble
	return past.Calendar(today).Marks[today] < stats.WonOnRetry
}
