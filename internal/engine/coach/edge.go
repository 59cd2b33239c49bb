package coach

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/value"
)

// unseenAtDeal is how many cards the deal hides.
const unseenAtDeal = game.DeckSize - game.Columns

// edgeFor returns, in per cent, how much better the odds of the hints are at
// the deal than the network says: it learnt from a quicker search than theirs.
// BenchmarkEdge measures it. Only that of the default rules has been checked on other deals.
func edgeFor(r game.Rules) int64 {
	if r.Draw == game.DrawThree && r.Passes != game.UnlimitedPasses {
		return 15
	}
	return 25
}

// leverage returns what an edge of 100 per cent adds to an estimate. It shrinks with the cards left to find.
func (a *appraiser) leverage(estimate Amount, b *board.Board) int64 {
	_, best := a.unit.Range()
	banked := a.unit.of(value.Final(b))
	if estimate <= banked {
		return 0
	}
	return divide(int64(estimate-banked)*int64(best-estimate)*int64(b.Unseen.Len()), int64(best-banked)*unseenAtDeal)
}

// widened adds the edge to a difference that the quick search has found, since the hints make more of an advantage too.
func (a *appraiser) widened(difference Amount, r game.Rules) Amount {
	worst, best := a.unit.Range()
	rest := best - worst - max(difference, -difference)
	return difference + Amount(divide(int64(difference)*int64(rest)*edgeFor(r), int64(best-worst)*100))
}
