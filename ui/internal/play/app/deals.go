package app

import (
	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/play/seat"
	"harpan/ui/internal/session"
)

// Deals puts another game on the table, in place of the one in progress.
type Deals struct {
	stage   *play.Stage
	books   *books.Books
	seat    *seat.Seat
	stakes  *stakes
	history history
	// last is the game that was played before the one in progress, if any was since the start.
	last *game.Game
}

// OpenDeal plays a deal by its number.
func (d *Deals) OpenDeal(n game.DealNumber) {
	defer d.stage.Redraw()
	d.openChosen(d.books.Dealer.NewGame(n.Deal(), d.books.Choices.Rules(), game.ChosenDeal))
}

// OpenDaily plays one of a day's deals.
func (d *Deals) OpenDaily(deal daily.Deal) {
	defer d.stage.Redraw()
	d.openChosen(d.books.Dealer.Daily(deal))
}

// PlayAgain deals a past game from the start, as practice.
func (d *Deals) PlayAgain(past game.Record) {
	defer d.stage.Redraw()
	d.stakes.leave("button.play_again", func() { d.begin(session.Again(past)) }, "ask.replay")
}

func (d *Deals) newDeal() { d.stakes.leave("action.new", d.dealNow) }

func (d *Deals) restart() {
	d.stakes.leave("action.restart", func() { d.begin(session.Again(d.seat.Game().Record())) }, d.stakes.replayWords())
}

// dealNow deals without asking. The game in progress lasts until the deal has been found.
func (d *Deals) dealNow() { d.dealThen(func() {}) }

func (d *Deals) dealThen(dealt func()) {
	if next := d.books.Dealer.Take(); next != nil {
		d.begin(next)
		dealt()
		return
	}
	d.stage.Await("note.finding_deal", func(job *loop.Job, over func()) {
		d.books.Dealer.Find(job, func() {
			over()
			d.dealThen(dealt)
		})
	})
}

// openChosen starts a game on a deal that may have been played or seen through before, and is then practice.
func (d *Deals) openChosen(g *game.Game) {
	g = d.books.Dealer.WithItsDay(g)
	deal := g.Deal()
	if d.isOnTheTable(deal, g.Rules()) {
		d.stage.Resume()
		d.stage.View().CloseDialogs()
		return
	}
	d.stakes.leave("action.play_deal", func() {
		lookUp(d.history, func(a books.Archive) (bool, error) { return a.Played(deal) }, func(played bool) {
			g.Facts.Practice = played
			d.begin(g)
		})
	})
}

// isOnTheTable reports whether a deal is being played under these rules.
func (d *Deals) isOnTheTable(deal game.Deal, rules game.Rules) bool {
	g := d.seat.Game()
	return g.Deal().Cards() == deal.Cards() && g.Rules() == rules && d.books.Session.Begun() && !d.books.Session.Over()
}

// playOnIn goes on from a record, as practice.
func (d *Deals) playOnIn(r game.Record) {
	d.begin(session.Practice(r))
	d.books.MarkSeen(r.Deal)
}

// begin puts a game on the table. Nothing is said of the one that it ends.
func (d *Deals) begin(next *game.Game) {
	left := d.stakes.depart()
	if left.MoveCount() > 0 {
		d.last = left
	}
	d.books.Session.Leave(next)
	d.seat.Forget()
	if next.MoveCount() == 0 {
		d.stage.AnimateDeal()
	}
	d.stage.Resume()
	d.books.Dealer.Prepare()
}
