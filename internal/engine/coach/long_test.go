//go:build long

package coach

import (
	"testing"

	"harpan/game"
)

func TestLongEveryVariantIsJudgedFairlyAndPlainly(t *testing.T) {
	for i, r := range everyVariant() {
		g := careless.game(t, game.DealNumber(100+i), r)
		g.Seek(g.MoveCount() / 3) // while many cards are unseen
		checkFairness(t, g)
		checkGame(t, greedy.game(t, game.DealNumber(200+i), r))
	}
}

func TestLongMistakesAreOfKnownKindsAndCanBeTriedAgain(t *testing.T) {
	var mistakes, unknown int
	for deal := range game.DealNumber(20) {
		for _, p := range []player{greedy, careless} {
			g := p.game(t, 300+deal, game.DefaultRules())
			for _, m := range checkGame(t, g).Mistakes {
				mistakes++
				if m.Reason.Kind() == Other {
					unknown++
				}
				checkAttempts(t, g, m)
			}
		}
	}
	if mistakes < 20 || unknown*5 > mistakes {
		t.Errorf("%d of %d mistakes are of no known kind", unknown, mistakes)
	}
}

func checkAttempts(t *testing.T, g *game.Game, m Mistake) {
	t.Helper()
	if got, err := try(t, g, m, m.Better); err != nil || got.Verdict == Worse {
		t.Errorf("%s: the better moves at %d get %+v, %v", describe(g), m.At, got, err)
	}
	if m.Stopped() {
		return
	}
	if got, err := try(t, g, m, []game.Move{m.Move}); err != nil || got.Verdict != Worse || got.Cost < m.Cost/2 {
		t.Errorf("%s: move %d, which cost %v, gets %+v, %v", describe(g), m.At, m.Cost, got, err)
	}
}
