package books

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/engine/solver"
	"harpan/internal/files/store"
	"harpan/ui/internal/loop"
)

// Dealer makes the games that the player asks for. It keeps one deal ready, so that a new deal never waits for a search.
type Dealer struct {
	loop       loop.Loop
	choices    *Choices
	nextNumber func() game.DealNumber

	job   loop.Job
	order order           // what the job seeks, or what the ready deal was found for
	ready game.DealNumber // 0 while none is
}

// order is the kind of deal that the player asks for.
type order struct {
	rules game.Rules
	deals store.Deals
}

// grades has grade.Unknown for the choices that ask for none.
var grades = map[store.Deals]grade.Grade{
	store.DealsEasy: grade.Easy, store.DealsMedium: grade.Medium, store.DealsHard: grade.Hard, store.DealsExpert: grade.Expert,
}

func (d *Dealer) wanted() order { return order{d.choices.Rules(), d.choices.stored.Deals} }

func (d *Dealer) hasReady() bool { return d.ready != 0 && d.order == d.wanted() }

// NewGame returns a game on any deal.
func (d *Dealer) NewGame(deal game.Deal, rules game.Rules, origin game.Origin) *game.Game {
	g := game.New(deal, rules)
	g.Facts.Origin, g.Facts.Watched = origin, d.choices.stored.AlwaysCheck
	return g
}

// IsAsWanted reports whether a game has the rules, and was picked in the way, that the player now asks for.
func (d *Dealer) IsAsWanted(g *game.Game) bool {
	wanted := d.wanted()
	pickedAsWinnable := g.Facts.Origin == game.WinnableDeal
	return g.Rules() == wanted.rules && pickedAsWinnable == wanted.deals.Winnable() && grade.Picked.Of(g.Facts) == grades[wanted.deals]
}

// Next returns a game on the deal that was found ahead if it is still wanted, or else on a random one.
func (d *Dealer) Next() *game.Game {
	wanted := d.wanted()
	if !d.hasReady() {
		return d.NewGame(d.nextNumber().Deal(), wanted.rules, game.RandomDeal)
	}
	g := d.NewGame(d.ready.Deal(), wanted.rules, game.WinnableDeal)
	if picked, graded := grades[wanted.deals]; graded {
		grade.Picked.Set(&g.Facts, picked)
	}
	return g
}

// Take is like Next, and uses the deal up. It returns nil if the deal that is wanted has yet to be found.
func (d *Dealer) Take() *game.Game {
	if d.wanted().deals.Winnable() && !d.hasReady() {
		return nil
	}
	g := d.Next()
	d.ready = 0
	return g
}

// Prepare finds the next deal in the background, if one that takes a search will be wanted.
func (d *Dealer) Prepare() {
	wanted := d.wanted()
	foundOrSought := d.order == wanted && (d.ready != 0 || d.job.Busy())
	if wanted.deals.Winnable() && !foundOrSought {
		d.Find(&d.job, func() {})
	}
}

// Find makes a job of the search for the deal that is wanted, in place of any search under way.
func (d *Dealer) Find(job *loop.Job, found func()) {
	wanted, next := d.wanted(), d.nextNumber
	d.job.Cancel()
	d.order, d.ready = wanted, 0
	// A search fails only when it is cancelled, and its result then goes unused.
	loop.Run(d.loop, job, func(ctx context.Context) (n game.DealNumber) {
		if want, graded := grades[wanted.deals]; graded {
			n, _ = grade.Find(ctx, want, wanted.rules, next)
		} else {
			n, _ = solver.PickWinnable(ctx, wanted.rules, next)
		}
		return n
	}, func(n game.DealNumber) {
		d.order, d.ready = wanted, n
		found()
	})
}
