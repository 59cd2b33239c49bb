// Package value estimates how a game will end from what the player knows, with
// a small neural network in integer arithmetic. The weights come from self-play
// by the command in the train directory.
package value

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

const (
	// Width is the number of units in the first layer.
	Width = 64
	// SecondWidth is that in the second.
	SecondWidth = 32
	// Scale is the stored form of a weight of 1.
	Scale = 512
	// Certain is the stored form of a chance of 1.
	Certain Chance = 1 << 20
)

// The network's outputs.
const (
	WinOutput  = iota // the chance of winning
	RestOutput        // the share of the remaining cards that will get home
	Outputs
)

// Chance is a probability or a share, from 0 to [Certain].
type Chance int32

// Estimate is how a game is expected to end.
type Estimate struct {
	Win Chance
	// Cards is the share of the deck that ends on the foundations.
	Cards Chance
}

// Final returns the result of stopping at this board.
func Final(b *board.Board) Estimate {
	if b.Won() {
		return Estimate{Certain, Certain}
	}
	return Estimate{Cards: Chance(b.Home.Len()) * Certain / game.DeckSize}
}

// Worth is what the player wants most of: money in Vegas, and otherwise wins,
// with cards home as a small consolation.
func (e Estimate) Worth(r game.Rules) Chance {
	if r.Scoring == game.Vegas {
		return e.Cards
	}
	return (31*e.Win + e.Cards) / 32
}

// Row is one weight for each unit of the first layer.
type Row [Width]int16

// Network has two layers of rectified units. Each unit of the first is a sum over the board's features.
type Network struct {
	Rows  [Rows]Row
	Heads [Phases]Head
}

// Head is the second layer and the outputs, for one phase of the game.
type Head struct {
	// Mix weighs the first layer for the second, two units at a time as the processor multiplies them.
	Mix [Width / 2][SecondWidth][2]int16
	// Output weighs the units of the first layer and then those of the second.
	Output [Outputs][Width + SecondWidth]int16
	// The biases are in units of 1/Scale².
	MixBias [SecondWidth]int32
	Bias    [Outputs]int32
}

// Estimate judges a board.
func (n *Network) Estimate(b *board.Board) Estimate {
	s := survey{Board: b}
	head := &n.Heads[Phase(b)]
	win, rest := forward(&n.Rows, head, s.describe())
	home := Chance(b.Home.Len())
	return Estimate{
		Win:   logistic(win + head.Bias[WinOutput]),
		Cards: (home*Certain + (game.DeckSize-home)*logistic(rest+head.Bias[RestOutput])) / game.DeckSize,
	}
}

const (
	logisticSteps = 256 // table entries for each unit of the argument
	logisticRange = 9 * logisticSteps
)

// logisticTable is built without floating point, whose exponential differs between processors.
var logisticTable = func() (table [2*logisticRange + 1]Chance) {
	const one, decay = 1 << 30, 1069555701 // decay is e to the power of -1/logisticSteps
	against := int64(one)
	for i := range logisticRange + 1 {
		p := Chance(int64(Certain) * one / (one + against))
		table[logisticRange+i], table[logisticRange-i] = p, Certain-p
		against = against * decay / one
	}
	return table
}()

// logistic takes its argument in units of 1/Scale².
func logistic(x int32) Chance {
	step := x / (Scale * Scale / logisticSteps)
	return logisticTable[logisticRange+min(max(step, -logisticRange), logisticRange)]
}
