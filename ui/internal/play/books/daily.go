package books

import (
	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/player/stats"
)

// Today returns the date where the player is.
func (d *Dealer) Today() daily.Date { return daily.DateHere(d.loop.Now()) }

// Daily returns a game on the deal of a day.
func (d *Dealer) Daily(day daily.Date) *game.Game {
	rules := d.choices.Rules()
	g := d.NewGame(day.Deal(rules).Deal(), rules, game.DailyDeal)
	day.Mark(&g.Facts)
	return g
}

// IsDaily reports whether a deal is that of today or of a day before, under the rules.
func (d *Dealer) IsDaily(deal game.Deal, rules game.Rules) bool {
	_, is := daily.Recognise(deal, rules, d.Today())
	return is
}

// WithItsDay returns a game on a chosen deal as that of a day, if under its rules it is one.
func (d *Dealer) WithItsDay(g *game.Game) *game.Game {
	if g.Facts.Origin != game.ChosenDeal {
		return g
	}
	day, isDaily := daily.Recognise(g.Deal(), g.Rules(), d.Today())
	if !isDaily {
		return g
	}
	numbered := game.New(day.Deal(g.Rules()).Deal(), g.Rules())
	numbered.Facts = g.Facts
	day.Mark(&numbered.Facts)
	return numbered
}

// LookSpoilsADay reports whether a look at a daily deal's hidden cards would cost a day in the calendar: because
// the deal is unplayed, or because it is today's and a retry could still win the day.
// With an error it says yes, since a needless question does less harm than a lost day.
func (a Archive) LookSpoilsADay(deal game.Deal, rules game.Rules, today daily.Date) (bool, error) {
	if played, err := a.Played(deal); !played || err != nil {
		return true, err
	}
	if today.Deal(rules).Deal().Cards() != deal.Cards() {
		return false, nil
	}
	if seenAt, err := a.store.SeenAt(deal); !seenAt.IsZero() || err != nil {
		return err != nil, err
	}
	past, err := a.Past()
	return err != nil || past.Calendar(today).Marks[today] < stats.WonOnRetry, err
}
