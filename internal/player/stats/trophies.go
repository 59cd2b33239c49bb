package stats

import (
	"maps"
	"slices"

	"harpan/internal/engine/daily"
)

// TrophyDays is how many of a month's days must be won, on their dates or later, for its trophy.
const TrophyDays = 20

// Trophy is how far a month has come towards its trophy.
type Trophy struct {
	// Month is its first day.
	Month   daily.Date
	DaysWon int
}

// Earned reports whether enough days have been won.
func (t Trophy) Earned() bool { return t.DaysWon >= TrophyDays }

// Trophy returns that of the month that a date is in.
func (c Calendar) Trophy(date daily.Date) Trophy {
	t := Trophy{Month: date.Month(0)}
	for d, end := t.Month, date.Month(1); d < end; d++ {
		if c.Day(d).IsWon() {
			t.DaysWon++
		}
	}
	return t
}

// Trophies returns those that have been earned, the latest first.
func (c Calendar) Trophies() (earned []Trophy) {
	months := map[daily.Date]bool{}
	for deal := range c.Deals {
		months[deal.Date.Month(0)] = true
	}
	for _, month := range slices.Backward(slices.Sorted(maps.Keys(months))) {
		if t := c.Trophy(month); t.Earned() {
			earned = append(earned, t)
		}
	}
	return earned
}
