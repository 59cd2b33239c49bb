package stats

import (
	"maps"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/store"
)

// Mark is what has come of a daily deal. A better one is greater.
type Mark uint8

// The marks.
const (
	Unplayed Mark = iota
	Tried
	WonOnRetry
	Won
)

// Outcome is the best that has come of one daily deal, or of both of a day's, under any rules.
type Outcome struct {
	Mark Mark
	// Best is the finished game that got most cards up without a sight of hidden ones, or nil.
	Best *store.Summary
}

// IsWon reports whether there is a win, at the first try or on a retry.
func (o Outcome) IsWon() bool { return o.Mark >= WonOnRetry }

// with returns the better of two outcomes. Of two games that got as far, it keeps one that has kronor to show.
func (o Outcome) with(other Outcome) Outcome {
	o.Mark = max(o.Mark, other.Mark)
	switch g := other.Best; {
	case g == nil:
	case o.Best == nil, g.OnFoundations > o.Best.OnFoundations,
		g.OnFoundations == o.Best.OnFoundations && o.Best.Rules.Scoring != game.Vegas:
		o.Best = g
	}
	return o
}

// MayWinItsDay reports whether a game of a daily deal was a first try, or a retry with no sight of hidden cards.
func MayWinItsDay(g *store.Summary) bool {
	return !g.Practice || g.SeenAt.IsZero() || g.SeenAt.After(g.Ended)
}

func outcomeOf(g *store.Summary) Outcome {
	switch {
	case !MayWinItsDay(g):
		return Outcome{Mark: Tried}
	case !g.Won:
		return Outcome{Tried, g}
	case g.Practice:
		return Outcome{WonOnRetry, g}
	default:
		return Outcome{Won, g}
	}
}

// Calendar is the daily deals under any rules. No reset touches it.
type Calendar struct {
	Deals map[daily.Deal]Outcome
	// Streak counts the days in a row that were won in time. A day does not break it while it can still be won in time.
	Streak, BestStreak int

	inTime map[daily.Date]bool
}

// Calendar returns the calendar as it stands at a moment.
func (p Past) Calendar(now time.Time) Calendar {
	c := Calendar{Deals: map[daily.Deal]Outcome{}, inTime: map[daily.Date]bool{}}
	playing, isDaily := daily.Of(p.inProgress)
	if isDaily && !p.inProgress.Started.IsZero() {
		c.Deals[playing] = Outcome{Mark: Tried}
	}
	for i := range p.Games {
		c.add(&p.Games[i])
	}
	inARow := map[daily.Date]int{}
	for _, date := range slices.Sorted(maps.Keys(c.inTime)) {
		inARow[date] = inARow[date-1] + 1
		c.BestStreak = max(c.BestStreak, inARow[date])
	}
	// After a journey west, tomorrow may have been won already.
	today := daily.DateHere(now)
	c.Streak = max(inARow[today-1], inARow[today], inARow[today+1])
	if daily.StillInTime(p.inProgress, now) {
		c.Streak = max(c.Streak, inARow[playing.Date-1])
	}
	return c
}

func (c Calendar) add(g *store.Summary) {
	deal, isDaily := daily.Of(g.Facts)
	if !isDaily {
		return
	}
	outcome := outcomeOf(g)
	c.Deals[deal] = c.Deals[deal].with(outcome)
	if outcome.IsWon() && daily.EndedInTime(g.Facts) {
		c.inTime[deal.Date] = true
	}
}

// Day returns the best of a date's two deals.
func (c Calendar) Day(date daily.Date) (best Outcome) {
	for _, kind := range daily.Kinds {
		best = best.with(c.Deals[daily.Deal{Date: date, Kind: kind}])
	}
	return best
}

// WonInTime reports whether a date counts for the streak.
func (c Calendar) WonInTime(date daily.Date) bool { return c.inTime[date] }
