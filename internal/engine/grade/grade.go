// Package grade says how hard a deal is for a person who cannot see the hidden cards, and finds deals of a grade.
// docs/deals.md tells how.
//
// The players here owe nothing to the adviser and use no floating point, so a deal has the same grade on every
// machine. Any change to their play moves deals between grades, and a test pins it.
package grade

import (
	"cmp"
	"context"

	"harpan/game"
	"harpan/internal/engine/solver"
	"harpan/internal/files/facts"
)

// Grade is how hard a deal is under some rules. Scoring makes no difference to it.
type Grade uint8

// The grades. Those from Easy to Expert are proven winnable.
const (
	// Unknown is for a deal that no simulated player wins, and that the solver did not decide.
	Unknown Grade = iota
	Easy
	Medium
	Hard
	Expert
	Impossible
)

var names = []string{"unknown", "easy", "medium", "hard", "expert", "impossible"}

// String returns the grade's name in lower case.
func (g Grade) String() string { return names[g] }

// Picked is the grade that a game's deal was picked for. Its origin is then [game.WinnableDeal].
var Picked = facts.Choice[Grade]("grade", names...)

// Tries is how many times a deal is played to grade it.
const Tries = 128

// The fewest wins that make a deal medium or hard. It is easy if the weak players win two tries of three.
const (
	mediumWins = Tries / 3
	hardWins   = Tries / 16
)

// Result is a grade with its grounds.
type Result struct {
	Grade Grade
	// Wins is how many of the Tries were won.
	Wins int
}

// Of grades a deal. The tries take a few milliseconds, and the limits are those of the search that follows if all are lost.
func Of(ctx context.Context, d game.Deal, rules game.Rules, l solver.Limits) Result {
	if r := simulate(d, rules); r.Wins > 0 {
		return r
	}
	switch solver.Decide(ctx, game.NewPosition(d, rules), l) {
	case solver.Win:
		return Result{Grade: Expert}
	case solver.Loss:
		return Result{Grade: Impossible}
	default:
		return Result{}
	}
}

// OfPlayed grades the deal of a game for its player, in a small part of a second.
// A deal that was won, or was picked as winnable, needs no search.
func OfPlayed(ctx context.Context, g *game.Game) Grade {
	const nodes = 300_000
	if origin := g.Facts.Origin; g.Position().Won() || !g.Facts.Practice && (origin == game.WinnableDeal || origin == game.DailyDeal) {
		return cmp.Or(simulate(g.Deal(), g.Rules()).Grade, Expert)
	}
	return Of(ctx, g.Deal(), g.Rules(), solver.Limits{Nodes: nodes}).Grade
}

// simulate plays all tries. The grade is Unknown if none is won.
func simulate(d game.Deal, rules game.Rules) Result {
	start := deal(d, rules)
	var wins, weakWins, weakTries int
	for try := range Tries {
		p := newPlayer(&start, try)
		won := p.playOut(func(game.Move) {}) && (wins > 0 || winStands(d, rules, try))
		if won {
			wins++
		}
		if p.skill != veteran {
			weakTries++
			if won {
				weakWins++
			}
		}
	}
	switch {
	case 3*weakWins >= 2*weakTries:
		return Result{Easy, wins}
	case wins >= mediumWins:
		return Result{Medium, wins}
	case wins >= hardWins:
		return Result{Hard, wins}
	case wins > 0:
		return Result{Expert, wins}
	default:
		return Result{}
	}
}

// winStands plays a try again through package game, which makes its win a proof.
func winStands(d game.Deal, rules game.Rules, try int) bool {
	start, position, legal := deal(d, rules), game.NewPosition(d, rules), true
	p := newPlayer(&start, try)
	p.playOut(func(m game.Move) {
		var err error
		position, err = position.Apply(m)
		legal = legal && err == nil
	})
	return legal && position.Won()
}
