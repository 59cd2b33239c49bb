package text

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"harpan/game"
	"harpan/internal/player/stats"
	"harpan/internal/zone"
)

// Separator stands between the short parts of a label.
const Separator = " · "

// Card names a card as it stands in a sentence: "the ace of spades", "spader ess".
func (c *Catalog) Card(card game.Card) string {
	if card == game.NoCard {
		return c.Get("card.face_down")
	}
	return c.Fill("card.name", With{"Rank": c.Get(ID("rank.r").Numbered(int(card.Rank()))), "Suit": c.suit(card.Suit())})
}

// Letters returns what the corners of the ace, the jack, the queen and the king say.
func (c *Catalog) Letters() [4]string {
	return [4]string{c.Get("corner.ace"), c.Get("corner.jack"), c.Get("corner.queen"), c.Get("corner.king")}
}

func (c *Catalog) suit(s game.Suit) string { return c.Get("suit." + ID(s.String())) }

// Pile names a pile.
func (c *Catalog) Pile(p game.Pile) string {
	switch {
	case p == game.Stock:
		return c.Get("pile.stock")
	case p == game.Waste:
		return c.Get("pile.waste")
	case p.IsColumn():
		return c.Fill("pile.column", With{"Number": strconv.Itoa(p.Index() + 1)})
	default:
		return c.Fill("pile.foundation", With{"Suit": c.suit(p.Suit())})
	}
}

// Move says what a move does in a position.
func (c *Catalog) Move(p game.Position, m game.Move) string {
	switch {
	case m.From == game.Stock && p.Len(game.Stock) == 0:
		return c.Get("move.turn_over")
	case m.From == game.Stock:
		return c.Get("move.draw")
	case m.To == game.OwnFoundation:
		return c.Fill("move.up", With{"Card": c.Card(p.Moved(m))})
	case p.Len(m.To) == 0:
		return c.Fill("move.to_empty", With{"Card": c.Card(p.Moved(m))})
	default:
		return c.Fill("move.onto", With{"Card": c.Card(p.Moved(m)), "Other": c.Card(p.Top(m.To))})
	}
}

// Refusal says in a few words why a move is not allowed.
func (c *Catalog) Refusal(r game.Refusal) string { return c.Get(refusals[r]) }

var refusals = map[game.Refusal]ID{
	game.NoSuchMove:       "refusal.no_such_move",
	game.NothingToDraw:    "refusal.nothing_to_draw",
	game.NoPassesLeft:     "refusal.no_passes",
	game.EmptyPile:        "refusal.no_such_move",
	game.TooFewCards:      "refusal.no_such_move",
	game.OneCardAtATime:   "refusal.one_at_a_time",
	game.SamePile:         "refusal.already_there",
	game.NeedsKing:        "refusal.needs_king",
	game.NeedsOtherColour: "refusal.needs_colour",
	game.NeedsOneLower:    "refusal.needs_lower",
	game.NeedsAce:         "refusal.needs_ace",
	game.NeedsOneHigher:   "refusal.needs_higher",
	game.NeedsWholeRun:    "refusal.needs_whole_run",
}

// Rules names a set of rules in one short line.
func (c *Catalog) Rules(r game.Rules) string {
	parts := []string{
		c.Get("rules.scoring_" + ID(r.Scoring.String())),
		c.Fill("rules.draw", With{"Count": r.Draw.String()}),
		c.Get("rules.passes_" + ID(r.Passes.String())),
	}
	if r.WholeRuns {
		parts = append(parts, c.Get("rules.whole_runs"))
	}
	return strings.Join(parts, Separator)
}

// Deal names a game's deal, and says how it was picked and whether it counts.
func (c *Catalog) Deal(number game.DealNumber, facts game.Facts) string {
	return c.DealOrRetry(number, facts, false)
}

var dailyNames = map[stats.Pick]ID{stats.Daily: "deal.daily", stats.EasyDaily: "deal.easy_daily"}

// DealOrRetry is like Deal, but practice that can win a day in the calendar is called a retry.
func (c *Catalog) DealOrRetry(number game.DealNumber, facts game.Facts, retry bool) string {
	name := c.Get("deal.unnumbered")
	switch {
	case facts.Origin == game.DailyDeal:
		name = c.Fill(dailyNames[stats.PickOf(facts)], With{"Day": c.dayOfDeal(facts)})
	case number != 0:
		name = c.Fill("deal.numbered", With{"Number": DealNumber(number)})
	}
	if facts.Origin == game.WinnableDeal {
		name += Separator + c.Pick(stats.PickOf(facts))
	}
	if facts.Practice {
		name += Separator + c.Practice(retry)
	}
	return name
}

// Practice names a game that does not count, or a retry that can win a day all the same.
func (c *Catalog) Practice(retry bool) string {
	if retry {
		return c.Get("deal.retry")
	}
	return c.Get("deal.practice")
}

// dayOfDeal writes a daily deal's day, with its year if it was played in another.
func (c *Catalog) dayOfDeal(facts game.Facts) string {
	switch day, err := time.Parse(time.DateOnly, facts.Day); {
	case err != nil:
		return facts.Day
	case facts.Started.IsZero() || zone.Local(facts.Started).Year() == day.Year():
		return c.Day(day)
	default:
		return c.Date(day)
	}
}

// Capitalised returns a text with its first letter in upper case.
func Capitalised(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
