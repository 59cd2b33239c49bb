//go:build e2e

package e2e

import (
	"testing"

	"harpan/game"
	"harpan/internal/engine/solver"
)

func TestLoseReviewGoBackAndWin(t *testing.T) {
	n, line := winnable(t, 6000)
	losing, after := blunder(t, n, line)
	w := newHome(t, desktop).deal(n)
	w.play(w.byKeys, line[:after]...)
	w.play(w.byMouse, losing)
	for w.game.Position().Check(game.StockClick()) == nil {
		w.play(w.byKeys, game.StockClick())
	}
	lost := bookingOf(w.game)

	w.press("ctrl+e")
	if !solver.DeadEnd(t.Context(), w.game.Position().View(), effort) {
		w.press("Return") // it asks, since it ends the counted game
	}
	w.home.awaitHistory(lost)
	w.press("a") // see all cards
	w.awaitShownMove()
	w.press("Return") // play on from here
	w.game.Seek(after)
	w.awaitGame(w.game)

	w.play(w.byKeys, line[after:]...)
	w.home.awaitHistory(lost, booking{id: w.game.Facts.ID, score: vegasWin, won: true, practice: true})
}
