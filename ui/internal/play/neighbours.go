package play

import (
	"context"
	"time"

	"harpan/ui/internal/loop"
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
		type news struct{ changed, spent bool }
		look := func(context.Context) news {
			changed := c.store.Refresh()
			if !changed {
				return news{}
			}
			spent, _ := c.store.Spent(deal, id)
			return news{true, spent}
		}
		loop.Run(c.setup.Loop, &c.neighbours, look, func(n news) {
			if now := c.Game(); n.spent && now.Facts.ID == id && !now.Facts.Practice && !c.session.Over() {
				c.session.StopCounting()
				c.notify(0, func() string { return c.say.Get("told.spent_elsewhere") })
			}
			c.watchNeighbours()
			if n.changed { // a review is laid out anew whenever it is drawn
				c.draw()
			}
		})
	})
}
