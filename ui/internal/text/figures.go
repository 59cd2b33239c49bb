package text

import (
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"harpan/game"
)

const minus = "–" // the font has no true minus sign

// Number writes a whole number in thousands.
func (c *Catalog) Number(n int64) string {
	if n < 0 {
		return minus + c.printer.Sprint(number.Decimal(-uint64(n)))
	}
	return c.printer.Sprint(number.Decimal(n))
}

// Decimal writes a number that is not negative, with so many decimals.
func (c *Catalog) Decimal(x float64, decimals int) string {
	return c.printer.Sprint(number.Decimal(x, number.Scale(decimals)))
}

// Amount writes kronor without a sign, for a sentence that says which way they go.
func (c *Catalog) Amount(kronor int64) string {
	return c.Fill("format.money", With{"Amount": c.Number(max(kronor, -kronor))})
}

// Money writes kronor, with the sign of a gain or a loss.
func (c *Catalog) Money(kronor int64) string {
	switch {
	case kronor > 0:
		return "+" + c.Amount(kronor)
	case kronor < 0:
		return minus + c.Amount(kronor)
	default:
		return c.Amount(0)
	}
}

// Score writes a score as its scoring counts it.
func (c *Catalog) Score(s game.Score, scoring game.Scoring) string {
	if scoring == game.Vegas {
		return c.Money(int64(s))
	}
	return c.Number(int64(s))
}

// ScoreName says what a score is called: kronor are a result, not points.
func (c *Catalog) ScoreName(scoring game.Scoring) string {
	if scoring == game.Vegas {
		return c.Get("figure.result")
	}
	return c.Get("figure.score")
}

// Percent writes a share, from 0 to 1, in whole per cent.
func (c *Catalog) Percent(share float64) string { return c.printer.Sprint(number.Percent(share)) }

// DealNumber writes a deal's number in groups that are easy to read aloud.
// They are set apart by spaces in every language, so that anyone can type it in.
func DealNumber(n game.DealNumber) string {
	const shortest = 10_000 // to be grouped
	if n < shortest {
		return strconv.Itoa(int(n))
	}
	return message.NewPrinter(language.Swedish).Sprint(number.Decimal(int64(n)))
}
