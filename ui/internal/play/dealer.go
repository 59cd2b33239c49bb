package play

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/engine/solver"
	"harpan/internal/files/store"
	"harpan/ui/internal/loop"
)

// order is the deal that the player asks for.
type order struct {
	rules game.Rules
	deals store.Deals
}

// grades has grade.Unknown for the choices that ask for none.
var grades = map[store.Deals]grade.Grade{
	store.DealsEasy: grade.Easy, store.DealsMedium: grade.Medium, store.DealsHard: grade.Hard, store.DealsExpert: grade.Expert,
}

// dealer keeps one deal ready, so that a new deal never waits for a search.
type dealer struct {
	job    loop.Job
	order  order
	number game.DealNumber // 0 while none is ready
}

func (c *Controller) order() order { return order{c.Rules(), c.prefs.Deals} }

func (c *Controller) dealReady() bool { return c.dealer.number != 0 && c.dealer.order == c.order() }

// pickedAsWanted reports whether a deal was picked in the way that the player now asks for.
func (c *Controller) pickedAsWanted(g *game.Game) bool {
	return c.prefs.Deals.Winnable() == (g.Facts.Origin == game.WinnableDeal) && grades[c.prefs.Deals] == grade.Picked.Of(g.Facts)
}

// nextGame returns the deal that is next: the one that was found ahead if it is still wanted, or else a random one.
func (c *Controller) nextGame() *game.Game {
	if !c.dealReady() {
		return c.newGame(c.setup.NextNumber().Deal(), c.Rules(), game.RandomDeal)
	}
	g := c.newGame(c.dealer.number.Deal(), c.Rules(), game.WinnableDeal)
	if picked, graded := grades[c.prefs.Deals]; graded {
		grade.Picked.Set(&g.Facts, picked)
	}
	return g
}

// dealNow deals without asking. The game in progress lasts until the deal has been found.
func (c *Controller) dealNow() {
	d, wanted := &c.dealer, c.order()
	if wanted.deals.Winnable() && !c.dealReady() {
		d.job.Cancel()
		await(c, "note.finding_deal", c.search(wanted), func(n game.DealNumber) {
			d.order, d.number = wanted, n
			c.dealNow()
		})
		return
	}
	next := c.nextGame()
	d.number = 0
	c.begin(next)
}

// search fails only when it is cancelled, and its result then goes unused.
func (c *Controller) search(o order) func(context.Context) game.DealNumber {
	next := c.setup.NextNumber
	return func(ctx context.Context) (n game.DealNumber) {
		if want, graded := grades[o.deals]; graded {
			n, _ = grade.Find(ctx, want, o.rules, next)
		} else {
			n, _ = solver.PickWinnable(ctx, o.rules, next)
		}
		return n
	}
}

// prepareDeal finds the next deal, if one that takes a search will be wanted.
func (c *Controller) prepareDeal() {
	d, wanted := &c.dealer, c.order()
	if wanted.deals.Winnable() && (d.order != wanted || d.number == 0 && !d.job.Busy()) {
		d.order, d.number = wanted, 0
		background(c, &d.job, c.search(wanted), func(n game.DealNumber) { d.number = n })
	}
}
