package text

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"harpan/game"
)

const (
	noBreak = "\u00a0"
	minus   = "–" // the font has no true minus sign
)

func grouped(n int64, separator string) string {
	digits := strings.TrimPrefix(strconv.FormatInt(n, 10), "-")
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + separator + digits[i:]
	}
	if n < 0 {
		return minus + digits
	}
	return digits
}

// Number writes a whole number in thousands.
func (c *Catalog) Number(n int64) string {
	if c.Language == Swedish {
		return grouped(n, noBreak)
	}
	return grouped(n, ",")
}

// Money writes kronor, with the sign of a gain or a loss.
func (c *Catalog) Money(kronor int64) string {
	sign := ""
	if kronor > 0 {
		sign = "+"
	}
	return sign + c.Number(kronor) + noBreak + "kr"
}

// Score writes a score as its scoring counts it.
func (c *Catalog) Score(s game.Score, scoring game.Scoring) string {
	if scoring == game.Vegas {
		return c.Money(int64(s))
	}
	return c.Number(int64(s))
}

// Percent writes a share, from 0 to 1, in whole per cent.
func (c *Catalog) Percent(share float64) string {
	if c.Language == Swedish {
		return fmt.Sprintf("%.0f%s%%", 100*share, noBreak)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// Clock writes a playing time as 4:07 or 1:04:07.
func Clock(d time.Duration) string {
	s := int64(d / time.Second)
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// DealNumber writes a deal's number in groups that are easy to read aloud.
func DealNumber(n game.DealNumber) string { return grouped(int64(n), noBreak) }

// Month writes a month and its year.
func (c *Catalog) Month(t time.Time) string {
	return c.Get(ID("month.m").Numbered(int(t.Month()))) + " " + strconv.Itoa(t.Year())
}

// Date writes a date with the month's name.
func (c *Catalog) Date(t time.Time) string { return strconv.Itoa(t.Day()) + " " + c.Month(t) }

// Outcome says what a game that is left in a position comes to.
func (c *Catalog) Outcome(p game.Position) string {
	amount := With{"Amount": c.Number(int64(max(p.Score(), -p.Score()))) + noBreak + "kr"}
	switch {
	case p.Rules().Scoring != game.Vegas:
		return c.Count("outcome.cards", p.OnFoundations())
	case p.Score() < 0:
		return c.Fill("outcome.lost", amount)
	default:
		return c.Fill("outcome.won", amount)
	}
}

// Loss says "lost", with what that comes to in Vegas.
func (c *Catalog) Loss(p game.Position) string {
	if p.Rules().Scoring == game.Vegas {
		return c.Get("outcome.loss") + " (" + c.Money(int64(p.Score())) + ")"
	}
	return c.Get("outcome.loss")
}
