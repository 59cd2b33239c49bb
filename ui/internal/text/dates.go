package text

import (
	"fmt"
	"strconv"
	"time"
)

// Clock writes a playing time as 4:07 or 1:04:07.
func Clock(d time.Duration) string {
	s := int64(d / time.Second)
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// Month writes a month and its year.
func (c *Catalog) Month(t time.Time) string {
	return c.Fill("format.month", With{"Month": c.Get(ID("month.m").Numbered(int(t.Month()))), "Year": strconv.Itoa(t.Year())})
}

// Day writes a date without its year. Each month has its own message, since many languages inflect it here.
func (c *Catalog) Day(t time.Time) string {
	return c.Fill(ID("day_in.m").Numbered(int(t.Month())), With{"Day": strconv.Itoa(t.Day())})
}

// Date writes a date with the month's name.
func (c *Catalog) Date(t time.Time) string {
	return c.Fill("format.date", With{"Day": c.Day(t), "Year": strconv.Itoa(t.Year())})
}

// Moment writes a date and a time of day.
func (c *Catalog) Moment(t time.Time) string {
	return c.Fill("format.moment", With{"Date": c.Date(t), "Time": t.Format(c.Get("format.time"))})
}

// Weekday returns a day's short name.
func (c *Catalog) Weekday(d time.Weekday) string {
	const days = 7
	return c.Get(ID("weekday.d").Numbered((int(d)+days-1)%days + 1))
}

// FirstWeekday returns the day that a calendar's weeks begin on.
func (c *Catalog) FirstWeekday() time.Weekday {
	d := time.Saturday
	for d > time.Sunday && d.String() != c.Get("format.first_weekday") {
		d--
	}
	return d
}
