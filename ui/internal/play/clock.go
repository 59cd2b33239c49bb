package play

import "time"

// runClock starts or stops the game's clock. While it runs, the game is saved and drawn as each second begins.
func (c *Controller) runClock(modeAllows bool) {
	c.session.SetPaused(!modeAllows || c.away || c.covered)
	elapsed := c.session.Elapsed()
	if c.session.Ticking() {
		c.after(&c.clock, time.Second-elapsed%time.Second, c.session.Save)
	} else {
		c.clock.Cancel()
	}
}
