package coach

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// The network learnt from a quicker search than that of the hints, so the hints make more than it says.
// How much more is measured by `make calibration`, which writes gains.go.

// Group is the rules that share a network, and so a calibration.
type Group uint8

// The groups.
const (
	DrawThreeLimited Group = iota
	DrawThreeUnlimited
	DrawOneSinglePass
	DrawOneThreePasses
	DrawOneUnlimited
	Groups
)

func groupOf(r game.Rules) Group {
	switch {
	case r.Draw == game.DrawThree && r.Passes == game.UnlimitedPasses:
		return DrawThreeUnlimited
	case r.Draw == game.DrawThree:
		return DrawThreeLimited
	case r.Passes == game.OnePass:
		return DrawOneSinglePass
	case r.Passes == game.ThreePasses:
		return DrawOneThreePasses
	default:
		return DrawOneUnlimited
	}
}

// Stage is how far a game has come.
type Stage uint8

// The stages.
const (
	StockUnseen Stage = iota
	StockSeen
	LastPass
	Stages
)

func stageOf(b *board.Board) Stage {
	switch {
	case b.Undrawn > 0:
		return StockUnseen
	case b.Unlimited() || b.Turns > 0:
		return StockSeen
	default:
		return LastPass
	}
}

// doubt is how open a game still is by an estimate: nothing if it is as good as over or as good as won,
// and a quarter of what is left to win if the estimate lies halfway. The hints' gain is a share of it.
func (a *valuer) doubt(estimate Amount, b *board.Board) Amount {
	_, best := a.unit.Range()
	up := a.unit.up(b)
	if estimate <= up {
		return 0
	}
	return Amount(divide(int64(estimate-up)*int64(best-estimate), int64(best-up)))
}

// calibrated turns an estimate of a board into what the hints make of it.
func (a *valuer) calibrated(estimate Amount, b *board.Board) Amount {
	return estimate + Amount(divide(int64(a.doubt(estimate, b))*gains[groupOf(b.Rules)][stageOf(b)], 100))
}
