//go:build long

package solver

import (
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
)

func TestLongKnownDeals(t *testing.T) {
	for _, file := range dataFiles {
		for _, known := range readDeals(t, dataFolder(), file) {
			got := Decide(t.Context(), game.NewPosition(known.deal, known.rules), Limits{Nodes: 20_000_000})
			known.check(t, got)
			if got == Unknown {
				t.Errorf("%s under %s is undecided", known.deal, variantName(known.rules))
			}
		}
	}
}

func TestLongNoPositionOfAWonGameIsLost(t *testing.T) { checkNeverLost(t, testdeals.All(t), 1) }

func TestLongAgreesWithPlainSearch(t *testing.T) {
	forEachVariant(t, func(t *testing.T, rules game.Rules) { compareWithPlainSearch(t, rules, 400, 20_000) })
}

func TestLongNoMoveWinsFromALoss(t *testing.T) {
	forEachVariant(t, func(t *testing.T, rules game.Rules) { checkLossesStayLost(t, rules, 1000) })
}

func TestLongLooserGamesKeepEveryWin(t *testing.T) {
	forEachVariant(t, func(t *testing.T, rules game.Rules) { checkLooserGames(t, rules, 500) })
}
