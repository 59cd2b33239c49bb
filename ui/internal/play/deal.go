package play

import (
	"context"
	"slices"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/record"
	"harpan/ui/internal/session"
	"harpan/ui/internal/sound"
)

// firstGame returns the game in progress, or else a new one.
func (c *Controller) firstGame() *game.Game {
	if saved, ok := c.store.Current(); ok {
		if g, _ := game.Resume(saved); g != nil && !g.Position().Won() { // the store has told of any damage
			return g
		}
	}
	return c.nextGame()
}

func (c *Controller) newGame(deal game.Deal, rules game.Rules, origin game.Origin) *game.Game {
	g := game.New(deal, rules)
	g.Facts.Origin, g.Facts.Watched = origin, c.prefs.AlwaysCheck
	return g
}

func (c *Controller) newDeal() { c.leave("action.new", c.dealNow) }

func (c *Controller) restart() {
	c.leave("action.restart", func() { c.begin(session.Again(c.Game().Record())) }, "ask.replay")
}

// PlayAgain deals a past game from the start, as practice.
func (c *Controller) PlayAgain(past game.Record) {
	c.happen(func() { c.leave("button.play_again", func() { c.begin(session.Again(past)) }, "ask.replay") })
}

// OpenDeal plays a deal by its number.
func (c *Controller) OpenDeal(n game.DealNumber) {
	c.happen(func() { c.openChosen(c.newGame(n.Deal(), c.Rules(), game.ChosenDeal)) })
}

// openChosen starts a game on a deal that may have been played or seen through before, and is then practice.
func (c *Controller) openChosen(g *game.Game) {
	g = c.withItsDay(g)
	if c.isOnTheTable(g.Deal(), g.Rules()) {
		c.resume()
		c.closeDialogs()
		return
	}
	c.leave("action.play_deal", func() {
		lookUp(c, func(context.Context) bool { played, _ := c.store.Played(g.Deal()); return played }, func(played bool) {
			g.Facts.Practice = played
			c.begin(g)
		})
	})
}

// isOnTheTable reports whether a deal is being played under these rules.
func (c *Controller) isOnTheTable(deal game.Deal, rules game.Rules) bool {
	g := c.Game()
	return g.Deal().Cards() == deal.Cards() && g.Rules() == rules && c.session.Begun() && !c.session.Over()
}

// begin puts a game on the table, and says what came of the one that it ends.
func (c *Controller) begin(next *game.Game) {
	counted, played := c.session.Counts(), c.session.Begun() && !c.session.Over()
	finished := c.finishQuietly()
	left := c.Game()
	if c.peeked != nil && left.Facts.Started.IsZero() && slices.Equal(left.Moves(), c.peeked.Moves()) {
		left, counted = c.peeked, true // nothing has been played since it was counted
	}
	c.peeked = nil
	c.session.Leave(next)
	clear(c.known)
	if next.MoveCount() == 0 {
		c.dealt()
	}
	c.resume()
	c.prepareDeal()
	switch theirs, contested := record.Rival(left.Facts); {
	case played && contested:
		c.appraise(left)
		c.compare(Comparison{Mine: left, Theirs: theirs, Offer: Review}, func() { c.review(left.Record()) })
	case counted:
		c.appraise(left)
		c.tellOutcome(left, finished)
	case played && (finished || left.Deal() != next.Deal()):
		c.appraise(left)
		buttons := c.withCopyButton(left.Record())
		c.tell(func() Note { return Note{Words: c.withAppraisal("", left.Facts.ID), Buttons: buttons} })
	}
}

// dealt has the cards dealt out, in place of gliding to where they belong.
func (c *Controller) dealt() {
	c.deals++
	c.sound(sound.Deal)
}

func (c *Controller) tellOutcome(left *game.Game, finished bool) {
	r := left.Record()
	c.tell(func() Note {
		words := c.say.Outcome(left.Position())
		if finished {
			words = c.say.Get("told.finished") + c.winnings(r)
		}
		return Note{Words: c.withAppraisal(words, r.ID), Buttons: c.withCopyButton(r, Button{"button.review", func() { c.review(r) }})}
	})
}

// settleRules deals anew if the table holds an untouched random deal that the
// rules no longer call for. A game in progress is never spoilt.
func (c *Controller) settleRules() {
	g := c.Game()
	picked := !g.Facts.Practice && (g.Facts.Origin == game.RandomDeal || g.Facts.Origin == game.WinnableDeal)
	untouched := !c.session.Begun()
	switch {
	case untouched && picked && (g.Rules() != c.Rules() || !c.pickedAsWanted(g)):
		c.dealNow()
		return
	case untouched && c.prefs.AlwaysCheck && !g.Facts.Watched:
		c.session.MarkWatched()
		c.become(c.settled())
	case c.setup.RuleFlags != nil && g.Rules() != c.Rules():
		c.mentionNextDeal()
	}
	c.prepareDeal()
}

func (c *Controller) mentionNextDeal() {
	c.mention("note.rules_next_deal", Button{"action.new", c.newDeal})
}

// redealUntouched puts a game that has not begun under the present rules, keeping a deal that the player chose.
// A friend's result can only be beaten under its own rules.
func (c *Controller) redealUntouched() {
	g := c.Game()
	_, contested := record.Rival(g.Facts)
	switch day, isDaily := daily.DayOf(g.Facts); {
	case contested:
		c.mentionNextDeal()
	case isDaily:
		c.OpenDaily(day)
	case g.Facts.Origin == game.ChosenDeal || g.Facts.Practice:
		c.openChosen(c.newGame(g.Deal(), c.Rules(), game.ChosenDeal))
	default:
		c.dealNow()
	}
}
