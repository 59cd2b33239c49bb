package play

import (
	"context"

	"harpan/game"
	"harpan/ui/internal/text"
)

// Every way to end a counted game goes through leave or peek.

// atStake reports whether the game in progress has anything to lose. It waits for
// the answer, which takes a moment at most, so that the next key finds the question.
func (c *Controller) atStake() bool {
	if !c.session.Counts() {
		return false
	}
	if p := c.Game().Position(); !c.known[p].examined {
		c.learn(p, examine(context.Background(), p))
	}
	return c.found().finish == nil && !c.found().deadEnd
}

// costing returns a question with what the game in progress would be counted as.
func (c *Controller) costing(q Question) Question {
	p, cost := c.Game().Position(), c.say.Get("ask.counts_as_lost")
	if result := p.Score(); p.Rules().Scoring == game.Vegas {
		words := text.ID("ask.bank_gains")
		if result < 0 {
			words = "ask.bank_loses"
		}
		q.Result, cost = &result, c.say.Fill(words, text.With{"Amount": c.say.Amount(int64(result))})
	}
	q.Words = append([]string{cost}, q.Words...)
	return q
}

// leave calls proceed, after asking if that would cost a game. Yes has the label of the action.
func (c *Controller) leave(action text.ID, proceed func(), more ...text.ID) {
	q := Question{Title: "ask.leave", Yes: action, No: "button.keep_playing", YesIsDefault: true}
	for _, words := range more {
		q.Words = append(q.Words, c.say.Get(words))
	}
	goAhead := func() {
		c.closeDialogs()
		proceed()
	}
	if c.atStake() {
		c.confirm(c.costing(q), goAhead)
	} else {
		goAhead()
	}
}

// peek calls help that sees hidden cards or plays for the player. The game is
// counted as it stands and goes on as practice, after asking if that costs anything.
// A game that only needs finishing has nothing left to give away, and goes on counting.
func (c *Controller) peek(why text.ID, help func()) {
	atStake, g := c.atStake(), c.Game()
	q := Question{Title: "ask.peek", Yes: "button.continue", No: "button.cancel", Words: []string{c.say.Get(why)}, YesIsDefault: true}
	goAhead := func() {
		if c.session.Counts() {
			c.peeked = g
		}
		c.session.BecomePractice()
		c.store.MarkSeen(g.Deal())
		help()
	}
	if c.session.Counts() && c.found().finish != nil {
		help()
		return
	}
	unplayedDaily := g.Facts.Origin == game.DailyDeal && !g.Facts.Practice && !c.session.Begun()
	spoils := unplayedDaily || c.couldWinToday(g.Deal(), g.Rules())
	switch {
	case atStake:
		if spoils {
			q.Words = append(q.Words, c.say.Get("ask.daily_spoilt"))
		}
		c.confirm(c.costing(q), goAhead)
	case spoils:
		c.confirm(c.spoiling(why), goAhead)
	default:
		goAhead()
	}
}

// spoiling returns the question before a look at a daily deal that could yet be won.
func (c *Controller) spoiling(why text.ID) Question {
	return Question{
		Title: "ask.give_up_day", Yes: "button.continue", No: "button.cancel", YesIsDefault: true,
		Words: []string{c.say.Get(why), c.say.Get("ask.daily_spoilt")},
	}
}

// finishQuietly wins a game that only needs finishing, and reports whether it did.
func (c *Controller) finishQuietly() bool {
	finish := c.found().finish
	if finish == nil || !c.session.InProgress() {
		return false
	}
	_ = c.session.Play(finish[0], finish[1:]...) // they have been played through
	c.store.WinTold()
	return true
}
