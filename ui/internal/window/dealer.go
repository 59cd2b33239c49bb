package window

import (
	"context"

	"harpan/game"
	"harpan/internal/solver"
	"harpan/ui/internal/loop"
)

// dealer keeps one winnable deal ready, so that a new deal never waits for the solver.
type dealer struct {
	job     loop.Job
	rules   game.Rules
	number  game.DealNumber // 0 while none is ready
	awaited bool            // the player waits for it, and the old deal takes no moves
}

func (w *Window) winnableReady() bool { return w.dealer.number != 0 && w.dealer.rules == w.rules() }

// nextGame returns the deal that is next: the winnable one if that is wanted and ready, or else a random one.
func (w *Window) nextGame() *game.Game {
	if w.prefs.Deals.Winnable() && w.winnableReady() {
		return w.newGame(w.dealer.number.Deal(), w.rules(), game.WinnableDeal)
	}
	return w.newGame(w.setup.NextNumber().Deal(), w.rules(), game.RandomDeal)
}

func (w *Window) dealNow() {
	d := &w.dealer
	if w.prefs.Deals.Winnable() && !w.winnableReady() {
		d.job.Cancel()
		rules := w.rules()
		ask(w, "note.finding_deal", w.pickWinnable(), func(n game.DealNumber) {
			d.rules, d.number = rules, n
			w.dealNow()
		})
		d.awaited = true
		return
	}
	next := w.nextGame()
	if next.Facts.Origin == game.WinnableDeal {
		d.number = 0
	}
	w.begin(next)
}

func (w *Window) pickWinnable() func(context.Context) game.DealNumber {
	rules, next := w.rules(), w.setup.NextNumber
	return func(ctx context.Context) game.DealNumber {
		n, _ := solver.PickWinnable(ctx, rules, next) // it fails only when cancelled, and then goes unused
		return n
	}
}

// prepareDeal finds the next winnable deal, if one will be wanted.
func (w *Window) prepareDeal() {
	d := &w.dealer
	if w.prefs.Deals.Winnable() && (d.rules != w.rules() || d.number == 0 && !d.job.Busy()) {
		d.rules, d.number = w.rules(), 0
		loop.Run(w.loop, &d.job, w.pickWinnable(), func(n game.DealNumber) { d.number = n })
	}
}
