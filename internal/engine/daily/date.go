package daily

import (
	"iter"
	"time"

	"harpan/game"
	"harpan/internal/files/facts"
	"harpan/internal/zone"
)

// Date is a day of the calendar, counted from [First].
type Date int

// First is 1 December 2026, the day of the first daily deal.
const First Date = 0

var firstMidnight = time.Date(2026, time.December, 1, 0, 0, 0, 0, time.UTC)

// DateOf returns the date that a time shows in its own zone.
func DateOf(t time.Time) Date {
	const secondsPerDay = 24 * 60 * 60
	return Date((time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Unix() - firstMidnight.Unix()) / secondsPerDay)
}

// DateHere returns the date on the device's calendar at a moment.
func DateHere(t time.Time) Date { return DateOf(zone.Local(t)) }

// Time returns the date's midnight in UTC.
func (d Date) Time() time.Time { return firstMidnight.AddDate(0, 0, int(d)) }

// String writes the date as time.DateOnly does.
func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// Month returns the first day of the date's month, or of one that is some months later.
func (d Date) Month(later int) Date {
	t := d.Time()
	return DateOf(t.AddDate(0, later, 1-t.Day()))
}

func parseDate(text string) (Date, bool) {
	t, err := time.Parse(time.DateOnly, text)
	return DateOf(t), err == nil
}

// Until yields the days that have had a deal, from today back, with their deals under the rules.
func Until(today Date, rules game.Rules) iter.Seq2[Date, game.DealNumber] {
	return func(yield func(Date, game.DealNumber) bool) {
		for d := today; d >= max(min(First, today), today-Days+1); d-- {
			if !yield(d, d.Deal(rules)) {
				return
			}
		}
	}
}

// Recognise returns the day, today at the latest, whose deal under the rules has these cards.
func Recognise(deal game.Deal, rules game.Rules, today Date) (Date, bool) {
	for d, n := range Until(today, rules) {
		if n == deal.Number() || deal.Number() == 0 && n.Deal().Cards() == deal.Cards() {
			return d, true
		}
	}
	return 0, false
}

// Mark says in a game's facts that it is of the date's deal.
func (d Date) Mark(f *game.Facts) { f.Origin, f.Day = game.DailyDeal, d.String() }

// DayOf returns the day whose deal a game is of, if it is a daily one.
func DayOf(f game.Facts) (Date, bool) {
	if f.Origin != game.DailyDeal {
		return 0, false
	}
	return parseDate(f.Day)
}

// Files keep times in UTC, so without this a journey could move a win to another day, and break a streak.
var endedOn = facts.Text("finished-on")

// NoteEnd keeps the device's date with a daily game that has just ended.
func NoteEnd(f *game.Facts) {
	if f.Origin == game.DailyDeal {
		endedOn.Set(f, DateHere(f.Ended).String())
	}
}

// EndedOn returns the date on which a game ended, where it was played if that is known.
func EndedOn(f game.Facts) Date {
	if d, known := parseDate(endedOn.Of(f)); known {
		return d
	}
	return DateHere(f.Ended)
}
