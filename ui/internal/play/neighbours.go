package play

import (
	"context"
	"time"
)

// watchNeighbours keeps up with other running copies: the bank is shown as it
// is, and a game whose deal has been used up in another window becomes practice.
func (c *Controller) watchNeighbours() {
	const every = 2 * time.Second
	if c.setup.Phone {
		return
	}
	c.neighbours.After(c.setup.Loop, every, func() {
		g := c.Game()
		deal, id := g.Deal(), g.Facts.ID
		background(c, &c.neighbours, func(context.Context) bool { return c.store.Refresh() && c.store.Spent(deal, id) }, func(spent bool) {
			if now := c.Game(); spent && now.Facts.ID == id && !now.Facts.Practice && !c.session.Over() {
				c.session.StopCounting()
				c.notify(0, func() string { return c.say.Get("told.spent_elsewhere") })
			}
			c.watchNeighbours()
		})
	})
}
