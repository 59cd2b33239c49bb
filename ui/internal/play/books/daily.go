package books

import (
	"errors"
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/player/stats"
)

// Today returns the date where the player is.
func (d *Dealer) Today() daily.Date { return daily.DateHere(d.loop.Now()) }

// Daily returns a game on a daily deal.
func (d *Dealer) Daily(deal daily.Deal) *game.Game {
	rules := d.choices.Rules()
	g := d.NewGame(deal.Number(rules).Deal(), rules, game.DailyDeal)
	deal.Mark(&g.Facts)
	return g
}

// DailyWith returns the daily deal, of today or a day before, that has these cards under the rules.
func (d *Dealer) DailyWith(cards game.Deal, rules game.Rules) (daily.Deal, bool) {
	return daily.WithCards(cards, rules, d.Today())
}

// WithItsDay returns a game on a chosen deal as that of a day, if under its rules it is one.
func (d *Dealer) WithItsDay(g *game.Game) *game.Game {
	if g.Facts.Origin != game.ChosenDeal {
		return g
	}
	deal, isDaily := d.DailyWith(g.Deal(), g.Rules())
	if !isDaily {
		return g
	}
	numbered := game.New(deal.Number(g.Rules()).Deal(), g.Rules())
	numbered.Facts = g.Facts
	deal.Mark(&numbered.Facts)
	return numbered
}

// Seen holds the daily deals that have been seen through under some rules, and so can no longer win their days.
type Seen map[daily.Deal]bool

// Seen looks at the two deals of a date.
func (a Archive) Seen(date daily.Date, rules game.Rules) (Seen, error) {
	seen := Seen{}
	for _, kind := range daily.Kinds {
		deal := daily.Deal{Date: date, Kind: kind}
		at, err := a.store.SeenAt(deal.Number(rules).Deal())
		if err != nil {
			return nil, err
		}
		seen[deal] = !at.IsZero()
	}
	return seen, nil
}

// Calendar is what has come of the daily deals, with which of one date's have been seen through.
type Calendar struct {
	stats.Calendar
	Seen Seen
}

// Calendar returns the calendar at a moment.
func (a Archive) Calendar(now time.Time, date daily.Date, rules game.Rules) (Calendar, error) {
	past, pastErr := a.Past()
	seen, seenErr := a.Seen(date, rules)
	return Calendar{past.Calendar(now), seen}, errors.Join(pastErr, seenErr)
}

// LookSpoilsADay reports whether a look at a daily deal's hidden cards would cost the player something: the first
// try at it, or a day in the streak. inTime says that a win of it could still be in time for that.
// With an error it says yes, since a needless question does less harm than a lost day.
func (a Archive) LookSpoilsADay(deal daily.Deal, rules game.Rules, now time.Time, inTime bool) (bool, error) {
	if played, err := a.Played(deal.Number(rules).Deal()); !played || err != nil {
		return true, err
	}
	if !inTime {
		return false, nil
	}
	days, err := a.Calendar(now, deal.Date, rules)
	return err != nil || !days.Seen[deal] && !days.WonInTime(deal.Date), err
}
