package window

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/daily"
	"harpan/ui/internal/session"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/table"
	"harpan/ui/internal/text"
)

// rules returns the rules for the next deal.
func (w *Window) rules() game.Rules {
	if w.setup.RuleFlags != nil {
		return w.setup.RuleFlags(w.prefs.Rules())
	}
	return w.prefs.Rules()
}

// firstGame returns the game in progress, or else a new one.
func (w *Window) firstGame() *game.Game {
	if saved, ok := w.store.Current(); ok {
		if g, _ := game.Resume(saved); g != nil && !g.Position().Won() { // the store has told of any damage
			return g
		}
	}
	return w.nextGame()
}

func (w *Window) newGame(deal game.Deal, rules game.Rules, origin game.Origin) *game.Game {
	g := game.New(deal, rules)
	g.Facts.Origin, g.Facts.Watched = origin, w.prefs.AlwaysCheck
	return g
}

func (w *Window) newDeal() { w.confirmLeaving("action.new", w.dealNow) }

func (w *Window) restart() {
	w.confirmLeaving("action.restart", func() { w.begin(session.Again(w.game().Record())) })
}

// OpenDeal plays a deal by its number, after asking about any game in progress.
func (w *Window) OpenDeal(n game.DealNumber) {
	w.openChosen(w.newGame(n.Deal(), w.rules(), game.ChosenDeal))
}

func (w *Window) openDaily(day time.Time) {
	g := w.newGame(daily.Deal(day.Year(), day.Month(), day.Day(), w.rules()).Deal(), w.rules(), game.DailyDeal)
	g.Facts.Day = day.Format(time.DateOnly)
	w.openChosen(g)
}

// openChosen starts a game on a deal that may have been played before, and is then practice.
func (w *Window) openChosen(g *game.Game) {
	now := w.game()
	sameCards := now.Deal().Cards() == g.Deal().Cards()
	if sameCards && now.Rules() == g.Rules() && w.session.InProgress() {
		w.sheets.CloseAll()
		w.closeReview()
		return
	}
	w.confirmLeaving("action.play_deal", func() {
		seen := sameCards && now.Facts.Practice
		played := func(context.Context) bool { return w.store.Played(g.Deal()) }
		begin := func(played bool) {
			g.Facts.Practice = played || seen
			w.begin(g)
		}
		if w.running {
			ask(w, "note.opening", played, begin)
		} else {
			begin(played(context.Background())) // the first frame is to show this deal
		}
	})
}

// confirmLeaving calls leave, after asking if that would end a game.
func (w *Window) confirmLeaving(action text.ID, leave func()) {
	closeAndLeave := func() {
		w.sheets.CloseAll()
		leave()
	}
	if w.session.InProgress() {
		w.pages.Leave(w.game(), action, closeAndLeave)
	} else {
		closeAndLeave()
	}
}

// begin puts a game on the table, and says what came of the one that it ends.
func (w *Window) begin(next *game.Game) {
	left, ended := w.game(), w.session.InProgress()
	w.closeReview()
	w.stopHelp()
	w.dropOffer()
	w.session.Leave(next)
	w.rearrange()
	switch {
	case !w.running:
		w.changed(table.Jump)
	case next.MoveCount() == 0:
		w.setup.Sound.Play(sound.Deal)
		w.changed(table.Deal)
	default:
		w.changed(table.Glide)
	}
	w.prepareDeal()
	if ended && !left.Facts.Practice {
		record := left.Record()
		w.notes.answer.flash(w.say.Outcome(left.Position()), w.offer("button.review", func() { w.openReview(record) }))
	}
}

// settleRules deals anew if the table holds an untouched random deal that the
// rules no longer call for. A game in progress is never spoilt.
func (w *Window) settleRules() {
	g := w.game()
	picked := !g.Facts.Practice && (g.Facts.Origin == game.RandomDeal || g.Facts.Origin == game.WinnableDeal)
	untouched := g.Facts.Started.IsZero()
	switch {
	case untouched && picked && (g.Rules() != w.rules() || w.prefs.Deals.Winnable() != (g.Facts.Origin == game.WinnableDeal)):
		w.dealNow()
		return
	case untouched && w.prefs.AlwaysCheck && !g.Facts.Watched:
		w.session.MarkWatched()
		w.analyse()
	case w.setup.RuleFlags != nil && g.Rules() != w.rules():
		w.notes.answer.flash(w.say.Get("note.rules_next_deal"), w.offer("action.new", w.newDeal))
	}
	w.prepareDeal()
}

// redealUntouched puts a game that has not begun under the present rules, keeping a deal that the player chose.
func (w *Window) redealUntouched() {
	switch g := w.game(); {
	case g.Facts.Origin == game.DailyDeal:
		w.openDaily(w.loop.Now())
	case g.Facts.Origin == game.ChosenDeal || g.Facts.Practice:
		w.openChosen(w.newGame(g.Deal(), w.rules(), game.ChosenDeal))
	default:
		w.dealNow()
	}
}
