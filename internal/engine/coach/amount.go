package coach

import (
	"strconv"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// Unit is what a game is played for.
type Unit uint8

// Vegas is played for kronor, and all else for the chance of winning.
const (
	Kronor Unit = iota
	Percent
)

// UnitOf returns the unit of games under these rules.
func UnitOf(r game.Rules) Unit {
	if r.Scoring == game.Vegas {
		return Kronor
	}
	return Percent
}

// String returns "kr" or "percent".
func (u Unit) String() string {
	if u == Kronor {
		return "kr"
	}
	return "percent"
}

// Range returns the worst and the best result of a game.
func (u Unit) Range() (worst, best Amount) {
	if u == Kronor {
		return Amount(game.VegasResult(0)) * One, Amount(game.VegasResult(game.DeckSize)) * One
	}
	return 0, 100 * One
}

// Notable is the least cost that makes a decision a mistake. In Vegas it is less than one card.
func (u Unit) Notable() Amount {
	if u == Kronor {
		return 4 * One
	}
	return 3 * One
}

// Result is what stopping at this view gives.
func (u Unit) Result(v game.View) Amount {
	if u == Kronor {
		return Amount(v.Score()) * One
	}
	worst, best := u.Range()
	if v.Won() {
		return best
	}
	return worst
}

// up is what stopping at this board gives.
func (u Unit) up(b *board.Board) Amount { return u.of(value.Final(b)) }

// of converts an estimate.
func (u Unit) of(e value.Estimate) Amount {
	share := e.Win
	if u == Kronor {
		share = e.Cards
	}
	worst, best := u.Range()
	return worst + Amount((int64(share)*int64(best-worst)+int64(value.Certain/2))/int64(value.Certain))
}

// Amount counts tenths of a [Unit]. It is an integer, so that every machine judges alike.
type Amount int32

// One is a krona, or a percentage point.
const One Amount = 10

// Float returns the amount in units.
func (a Amount) Float() float64 { return float64(a) / float64(One) }

// Rounded returns the nearest whole number of units.
func (a Amount) Rounded() int { return int(divide(int64(a), int64(One))) }

// String returns the amount in units, such as "-12.5".
func (a Amount) String() string { return strconv.FormatFloat(a.Float(), 'f', 1, 64) }

// divide rounds to the nearest, and halves away from zero.
func divide(sum, count int64) int64 {
	if sum < 0 {
		return -divide(-sum, count)
	}
	return (sum + count/2) / count
}
