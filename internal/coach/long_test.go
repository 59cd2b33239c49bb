//go:build long

package coach

import (
	"testing"

	"harpan/game"
)

func TestLongEveryVariantIsJudgedFairlyAndPlainly(t *testing.T) {
	for i, r := range everyVariant() {
		checkFairness(t, careless.game(t, game.DealNumber(100+i), r))
		checkGame(t, greedy.game(t, game.DealNumber(200+i), r))
	}
}
