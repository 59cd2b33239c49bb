package stats

import (
	"maps"
	"slices"

	"harpan/internal/engine/daily"
	"harpan/internal/files/store"
)

// Mark is what has come of a day's deal. A better one is greater.
type Mark uint8

// The marks.
const (
	Unplayed Mark = iota
	Tried
	WonOnRetry
	Won
)

// Calendar is the daily deals under any rules. No reset touches it.
type Calendar struct {
	Marks map[daily.Date]Mark
	// Streak counts the days in a row that were won on their own day. Today does not break it until it is over.
	Streak, BestStreak int
}

func markOf(g *store.Summary) Mark {
	switch {
	case g.Won && !g.Practice:
		return Won
	case g.Won && (g.SeenAt.IsZero() || g.SeenAt.After(g.Ended)):
		return WonOnRetry
	default:
		return Tried
	}
}

// Calendar returns the best mark of each day, and the streaks.
func (p Past) Calendar(today daily.Date) Calendar {
	c, onTime := Calendar{Marks: map[daily.Date]Mark{}}, map[daily.Date]bool{}
	if day, isDaily := daily.DayOf(p.inProgress); isDaily && !p.inProgress.Started.IsZero() {
		c.Marks[day] = Tried
	}
	for i := range p.Games {
		g := &p.Games[i]
		day, isDaily := daily.DayOf(g.Facts)
		if !isDaily {
			continue
		}
		mark := markOf(g)
		c.Marks[day] = max(c.Marks[day], mark)
		if mark >= WonOnRetry && daily.EndedOn(g.Facts) == day {
			onTime[day] = true
		}
	}
	inARow := map[daily.Date]int{}
	for _, day := range slices.Sorted(maps.Keys(onTime)) {
		inARow[day] = inARow[day-1] + 1
		c.BestStreak = max(c.BestStreak, inARow[day])
	}
	// After a journey west, tomorrow may have been won already.
	c.Streak = max(inARow[today-1], inARow[today], inARow[today+1])
	return c
}

// WonIn returns how many days of a month have been won, at once or on a retry.
func (c Calendar) WonIn(month daily.Date) (days int) {
	for d, end := month.Month(0), month.Month(1); d < end; d++ {
		if c.Marks[d] >= WonOnRetry {
			days++
		}
	}
	return days
}
