package play

import (
	"context"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/ui/internal/text"
)

// CopyResult copies what a finished game came to, for a friend to paste.
func (c *Controller) CopyResult(finished game.Record) {
	if g, _ := game.Resume(finished); g != nil && c.view != nil {
		result := record.ResultOf(g)
		c.view.Copy(record.ResultText(c.greeting(result, g.Facts), result, g.Deal(), g.Rules(), record.WordingFor(string(c.language()))))
	}
}

func (c *Controller) greeting(r record.Result, f game.Facts) string {
	usual, daily := text.ID("friend.lost"), text.ID("friend.lost_daily")
	if r.Won() {
		usual, daily = "friend.won", "friend.won_daily"
	}
	if day, err := time.Parse(time.DateOnly, f.Day); err == nil {
		return c.say.Fill(daily, text.With{"Day": c.say.Date(day)})
	}
	return c.say.Get(usual)
}

// withCopyButton adds to a note's buttons, which stay when it has been pressed.
func (c *Controller) withCopyButton(finished game.Record, buttons ...Button) []Button {
	return append(buttons, Button{"friend.copy", func() {
		c.CopyResult(finished)
		c.mention("friend.copied", buttons...)
	}})
}

// takeOn deals a friend's game with their result to beat. One who has played it sees both results at once.
func (c *Controller) takeOn(deal game.Deal, rules game.Rules, theirs record.Result) {
	play := func() {
		g := c.newGame(deal, rules, game.ChosenDeal)
		record.SetRival(&g.Facts, theirs)
		c.openChosen(g)
		if c.isOnTheTable(deal, rules) {
			c.session.SetRival(theirs)
			c.tell(func() Note { return Note{Words: c.challenge(theirs, rules.Scoring)} })
		}
	}
	if c.isOnTheTable(deal, rules) && c.session.Counts() {
		play()
		return
	}
	c.closeDialogs()
	lookUp(c, func(context.Context) *game.Game { return c.ownGame(deal, rules) }, func(mine *game.Game) {
		if mine == nil {
			play()
		} else {
			c.compare(Comparison{Mine: mine, Theirs: theirs, Offer: Retry}, play)
		}
	})
}

// ownGame returns the player's first finished game of a deal, which is the one that counted if any did, or nil.
func (c *Controller) ownGame(deal game.Deal, rules game.Rules) *game.Game {
	if played, _ := c.store.Played(deal); !played {
		return nil
	}
	past, _ := c.store.Past() // the store has told of any trouble
	others := func(s store.Summary) bool {
		return s.Rules != rules || s.Number != 0 && s.Number != deal.Number() && (deal.Number() != 0 || s.Number.Deal().Cards() != deal.Cards())
	}
	for _, s := range slices.DeleteFunc(past.Games, others) {
		if r, err := c.store.Game(s.ID); err == nil && r.Deal.Cards() == deal.Cards() {
			g, _ := game.Resume(r)
			return g
		}
	}
	return nil
}

// Comparison is the dialog with a finished game beside a friend's result.
type Comparison struct {
	Mine   *game.Game
	Theirs record.Result
	// Offer is the one thing to do apart from closing: [Review] a game just left, or [Retry] an old one.
	Offer Command
}

func (*Comparison) isDialog() {}

// Retry plays a friend's deal once more, as practice.
const Retry Command = "button.play_again"

func (c *Controller) compare(what Comparison, accept func()) { c.offer(&what, what.Offer, accept) }

// mark names what decides against a result: the score, or else the time of a win or the cards of a loss.
func (c *Controller) mark(r record.Result, scoring game.Scoring) string {
	switch {
	case scoring == game.Standard:
		return c.say.Count("friend.points", int(r.Score))
	case r.Won():
		return c.say.Fill("friend.win_in", text.With{"Time": text.Clock(r.Time)})
	case scoring == game.Vegas:
		return c.say.Money(int64(r.Score))
	default:
		return c.say.Count("friend.cards", r.Cards)
	}
}

// toBeat returns the few words that keep a friend's result in sight, if the game is played against one.
func (c *Controller) toBeat(g *game.Game) string {
	theirs, ok := record.Rival(g.Facts)
	if !ok {
		return ""
	}
	return c.say.Fill("friend.to_beat", text.With{"Mark": c.mark(theirs, g.Rules().Scoring)})
}

func (c *Controller) challenge(theirs record.Result, scoring game.Scoring) string {
	words := text.ID("friend.they_reached")
	switch {
	case theirs.Won() && scoring == game.Standard:
		words = "friend.they_won_points"
	case theirs.Won():
		words = "friend.they_won"
	}
	return c.say.Fill(words, text.With{"Time": text.Clock(theirs.Time), "Mark": c.mark(theirs, scoring)}) + " " + c.say.Get("friend.challenge")
}
