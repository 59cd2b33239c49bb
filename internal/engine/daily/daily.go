// Package daily gives the daily deals: for a date and a set of rules, an easy deal and a classic one.
// Both can be won, and both are the same on every device and in every version.
//
// Each day has an endless row of candidates of each kind. A table says, for each variant of the rules,
// which of them was picked. So nothing is solved or graded here, and no later change to the solver or
// the grades can change a day's deal.
package daily

import (
	"iter"
	"strings"

	"harpan/game"
	"harpan/internal/files/facts"
)

// Kind tells a day's two deals apart.
type Kind uint8

// The kinds.
const (
	// Classic is a winnable deal of any grade, and most often an expert one.
	Classic Kind = iota
	// Easy is a deal that was graded easy.
	Easy
)

// Kinds are in the order in which a player is offered them.
var Kinds = [...]Kind{Easy, Classic}

// String returns the kind's name in lower case.
func (k Kind) String() string { return [...]string{Classic: "classic", Easy: "easy"}[k] }

// Deal is one of a day's two deals. Its cards depend on the rules.
type Deal struct {
	Date Date
	Kind Kind
}

// pickedFor is the key of grade.Picked, which cannot be imported: the tests of the grades use Variants.
var pickedFor = facts.Text("grade")

// Mark says in a game's facts that it is of this deal.
func (d Deal) Mark(f *game.Facts) {
	f.Origin, f.Day = game.DailyDeal, d.Date.String()
	pickedFor.Clear(f)
	if d.Kind == Easy {
		pickedFor.Set(f, Easy.String())
	}
}

// Of returns the daily deal that a game is of, if it is of one.
func Of(f game.Facts) (Deal, bool) {
	if f.Origin != game.DailyDeal {
		return Deal{}, false
	}
	date, err := ParseDate(f.Day)
	if strings.EqualFold(pickedFor.Of(f), Easy.String()) {
		return Deal{date, Easy}, err == nil
	}
	return Deal{date, Classic}, err == nil
}

// All yields the daily deals that there have been, from today back, with their numbers under the rules.
func All(today Date, rules game.Rules) iter.Seq2[Deal, game.DealNumber] {
	return func(yield func(Deal, game.DealNumber) bool) {
		for date := today; date >= max(min(First, today), today-Days+1); date-- {
			for _, kind := range Kinds {
				d := Deal{date, kind}
				if !yield(d, d.Number(rules)) {
					return
				}
			}
		}
	}
}

// WithCards returns the daily deal, today's at the latest, that has these cards under the rules.
func WithCards(cards game.Deal, rules game.Rules, today Date) (Deal, bool) {
	for d, n := range All(today, rules) {
		if n == cards.Number() || cards.Number() == 0 && n.Deal().Cards() == cards.Cards() {
			return d, true
		}
	}
	return Deal{}, false
}
