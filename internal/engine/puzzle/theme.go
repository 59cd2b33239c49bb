package puzzle

import (
	"slices"

	"harpan/game"
)

// Theme is the idea that solves a puzzle. Its words are stable: programs and the player's files hold them.
type Theme string

// The themes.
const (
	SplitRun   Theme = "split_run"
	TakeBack   Theme = "take_back"
	ChooseKing Theme = "choose_king"
	HoldBack   Theme = "hold_back"
	CountStock Theme = "count_stock"
)

// Themes returns those that the rules have puzzles of, in the order in which they are best learnt.
func Themes(rules game.Rules) []Theme {
	return slices.DeleteFunc([]Theme{SplitRun, TakeBack, HoldBack, ChooseKing, CountStock}, func(t Theme) bool {
		switch t {
		case SplitRun:
			return rules.WholeRuns
		case CountStock:
			return rules.Draw == game.DrawOne || rules.Passes == game.OnePass
		case HoldBack, ChooseKing:
			return rules.Passes == game.OnePass // both are for the sake of a card that is known to come
		default:
			return false
		}
	})
}

// Point says why a solution works, by a theme and two seen cards.
//
//	SplitRun    Card moves off Other, which can then go up.
//	TakeBack    Card comes down from its foundation, and Other goes on it.
//	ChooseKing  The king Card gets an empty column, and the king Other does not.
//	HoldBack    Card could go up, but Other goes on it first.
//	CountStock  Card is left in the waste, and Other then comes on top in a later pass.
type Point struct {
	Theme       Theme
	Card, Other game.Card
}

// play is a card move in a row of moves.
type play struct {
	game.Move
	before table
	// card heads the move. It goes onto a card, or onto none if it goes up or to an empty column.
	card, onto game.Card
	// number counts the row's moves from 1, and pass its turn-overs so far.
	number, pass int
	drawn        bool // the move before was a click on the stock
}

type plays []play

func playsOf(t table, moves []game.Move) (all plays) {
	pass := 0
	for i, m := range moves {
		if m.From != game.Stock {
			all = append(all, play{m, t, t.Moved(m), t.Top(m.To), i + 1, pass, i > 0 && moves[i-1].From == game.Stock})
		} else if t.turnsOver(m) {
			pass++
		}
		t.play(m)
	}
	return all
}

func (all plays) first(is func(play) bool) (play, bool) {
	i := slices.IndexFunc(all, is)
	if i < 0 {
		return play{}, false
	}
	return all[i], true
}

func (all plays) sendUp(c game.Card) (play, bool) {
	return all.first(func(p play) bool { return p.card == c && p.To == game.OwnFoundation })
}

func (all plays) lay(c game.Card) bool {
	return slices.ContainsFunc(all, func(p play) bool { return p.card == c && p.To.IsColumn() })
}

func (all plays) move(c game.Card) bool {
	return slices.ContainsFunc(all, func(p play) bool { return p.card == c })
}

// comparison is a solution beside the obvious play, which fails.
type comparison struct{ solution, usual plays }

// pointOf returns the point of a solution, and after how many of its moves it has been made: 0 if it has none.
func pointOf(t table, solution, usual []game.Move) (point Point, madeAfter int) {
	c := comparison{playsOf(t, solution), playsOf(t, usual)}
	// A move that the obvious play never makes is the point, whatever else the solution does.
	for _, pointAt := range []func(int) (Point, int){c.takeBack, c.splitRun, c.chooseKing, c.holdBack, c.countStock} {
		for i := range c.solution {
			if point, madeAfter := pointAt(i); madeAfter > 0 {
				return point, madeAfter
			}
		}
	}
	return Point{}, 0
}

// Each of the following looks at one play of the solution. It returns 0 moves if that play does not make its point.

func (c comparison) takeBack(i int) (Point, int) {
	p := c.solution[i]
	carried, found := c.solution[i:].first(func(next play) bool { return next.onto == p.card })
	if !p.From.IsFoundation() || !found {
		return Point{}, 0
	}
	return Point{TakeBack, p.card, carried.card}, carried.number
}

func (c comparison) splitRun(i int) (Point, int) {
	p := c.solution[i]
	if !p.before.splitsRun(p.Move) {
		return Point{}, 0
	}
	freed := p.before.Card(p.From, p.before.Len(p.From)-int(p.Count)-1)
	up, _ := c.solution[i:].sendUp(freed)
	return Point{SplitRun, p.card, freed}, up.number
}

func (c comparison) chooseKing(i int) (Point, int) {
	p := c.solution[i]
	if p.card.Rank() != game.King || !p.To.IsColumn() || c.usual.lay(p.card) {
		return Point{}, 0
	}
	// Between two kings of one colour it matters only which one moves, for what lies under it.
	rival, found := c.usual.first(func(other play) bool {
		return other.card.Rank() == game.King && other.To.IsColumn() && !c.solution[:i].lay(other.card) &&
			(kindOf(other.card) != kindOf(p.card) || p.From.IsColumn())
	})
	if !found {
		return Point{}, 0
	}
	return Point{ChooseKing, p.card, rival.card}, p.number
}

func (c comparison) holdBack(i int) (Point, int) {
	p := c.solution[i]
	_, wentUp := c.usual.sendUp(p.onto)
	if p.onto == game.NoCard || !p.before.fitsFoundation(p.onto) || !wentUp || c.usual.lay(p.card) {
		return Point{}, 0
	}
	return Point{HoldBack, p.onto, p.card}, p.number
}

func (c comparison) countStock(i int) (Point, int) {
	p := c.solution[i]
	if p.before.Rules().Draw != game.DrawThree || p.From != game.Waste || !p.drawn || p.pass == 0 || c.usual.move(p.card) {
		return Point{}, 0
	}
	// Only a card that lies before it can shift it.
	left, found := c.usual.first(func(other play) bool {
		return other.From == game.Waste && slices.Contains(p.before.Cards(game.Waste), other.card)
	})
	if !found {
		return Point{}, 0
	}
	return Point{CountStock, left.card, p.card}, p.number
}
