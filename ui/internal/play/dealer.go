package play

import (
	"context"

	"harpan/game"
	"harpan/internal/solver"
	"harpan/ui/internal/loop"
)

// dealer keeps one winnable deal ready, so that a new deal never waits for the solver.
type dealer struct {
	job    loop.Job
	rules  game.Rules
	number game.DealNumber // 0 while none is ready
}

func (c *Controller) winnableReady() bool { return c.dealer.number != 0 && c.dealer.rules == c.Rules() }

// pickedAsWanted reports whether a deal was picked in the way that the player now asks for.
func (c *Controller) pickedAsWanted(g *game.Game) bool {
	return c.prefs.Deals.Winnable() == (g.Facts.Origin == game.WinnableDeal)
}

// nextGame returns the deal that is next: the winnable one if that is wanted and ready, or else a random one.
func (c *Controller) nextGame() *game.Game {
	if c.prefs.Deals.Winnable() && c.winnableReady() {
		return c.newGame(c.dealer.number.Deal(), c.Rules(), game.WinnableDeal)
	}
	return c.newGame(c.setup.NextNumber().Deal(), c.Rules(), game.RandomDeal)
}

// dealNow deals without asking. The game in progress lasts until the deal has been found.
func (c *Controller) dealNow() {
	d := &c.dealer
	if c.prefs.Deals.Winnable() && !c.winnableReady() {
		d.job.Cancel()
		rules := c.Rules()
		await(c, "note.finding_deal", c.pickWinnable(), func(n game.DealNumber) {
			d.rules, d.number = rules, n
			c.dealNow()
		})
		return
	}
	next := c.nextGame()
	if next.Facts.Origin == game.WinnableDeal {
		d.number = 0
	}
	c.begin(next)
}

func (c *Controller) pickWinnable() func(context.Context) game.DealNumber {
	rules, next := c.Rules(), c.setup.NextNumber
	return func(ctx context.Context) game.DealNumber {
		n, _ := solver.PickWinnable(ctx, rules, next) // it fails only when cancelled, and then goes unused
		return n
	}
}

// prepareDeal finds the next winnable deal, if one will be wanted.
func (c *Controller) prepareDeal() {
	d := &c.dealer
	if c.prefs.Deals.Winnable() && (d.rules != c.Rules() || d.number == 0 && !d.job.Busy()) {
		d.rules, d.number = c.Rules(), 0
		background(c, &d.job, c.pickWinnable(), func(n game.DealNumber) { d.number = n })
	}
}
