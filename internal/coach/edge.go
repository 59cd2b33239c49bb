package coach

import (
	"harpan/game"
	"harpan/internal/adviser/board"
)

// unseenAtDeal is how many cards the deal hides.
const unseenAtDeal = game.DeckSize - game.Columns

// edgeFor returns, in per cent, how much better the odds of the hints are at
// the deal than the network says: it learnt from a quicker search than theirs.
// BenchmarkEdge measures it.
func edgeFor(r game.Rules) int64 {
	switch r.WholeRuns = false; r {
	case game.DefaultRules():
		return 15
	default:
		return 0
	}
}

// withEdge adds the hints' edge to an estimate. It shrinks with the cards left to find.
func (a *appraiser) withEdge(estimate, banked Amount, b *board.Board) Amount {
	_, best := a.unit.Range()
	gain, rest := int64(max(estimate-banked, 0)), int64(best-estimate)
	return estimate + Amount(divide(gain*rest*edgeFor(b.Rules)*int64(b.Unseen.Len()), int64(best-banked)*100*unseenAtDeal))
}
