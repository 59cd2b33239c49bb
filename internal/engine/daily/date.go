package daily

import (
	"time"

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

// ParseDate reads a date as String writes it.
func ParseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	return DateOf(t), err
}
