//go:build e2e

package e2e

import (
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/shortcuts"
)

// vegasWin is 5 kr for each card, less the stake of 52 kr.
const vegasWin = 208

func (w *window) awaitOnlyWin() {
	w.t.Helper()
	w.home.awaitHistory(booking{id: w.game.Facts.ID, score: vegasWin, won: true})
}

// dealAfterWin skips the cascade, takes the result's offer of a new deal, and draws in it.
func (w *window) dealAfterWin() {
	w.t.Helper()
	won := w.game
	w.press("space", "Return", "d")
	w.awaitRecord("one draw in a new deal", func(r game.Record) bool {
		return r.Deal != won.Deal() && slices.Equal(r.Moves, []game.Move{game.StockClick()})
	})
}

func TestWinByDraggingAndDoubleClicking(t *testing.T) {
	n, line := winnable(t, 1000)
	w := newHome(t, desktop).deal(n)
	w.play(w.byMouse, line...)
	w.awaitOnlyWin()

	// Neither the next deal nor the next start books it again.
	w.dealAfterWin()
	w.kill()
	again := w.home.launch()
	again.press("d")
	again.awaitRecord("a second draw", func(r game.Record) bool { return r.Cursor == 2 })
	w.awaitOnlyWin()
}

func TestWinByTapsOnATurningPhone(t *testing.T) {
	n, line := winnable(t, 2000)
	third := len(line) / 3
	w := newHome(t, mobile).deal(n)
	w.play(w.byTaps, line[:third]...)
	w.resize(sideways)
	w.play(w.byTaps, line[third:2*third]...)
	w.resize(upright)
	w.play(w.byTaps, line[2*third:]...)
	w.awaitOnlyWin()
}

func TestWinByKeyboardAndTheOfferedFinish(t *testing.T) {
	n, line := winnable(t, 3000)
	w := newHome(t, desktop).deal(n)
	for ; shortcuts.Finish(w.game.Position()) == nil; line = line[1:] {
		w.play(w.byKeys, line[0])
	}
	w.press("Tab", "Return")
	w.awaitOnlyWin()
	w.dealAfterWin()
}

func TestTenQuickTapsOnTheStockAreTenClicks(t *testing.T) {
	const taps = 10
	for _, b := range []*build{desktop, mobile} {
		t.Run(b.name, func(t *testing.T) {
			// A move after the taps shows that no further click was on its way.
			n, line := winnable(t, 4000)
			for !line[0].From.IsColumn() {
				n, line = winnable(t, n+1)
			}
			w := newHome(t, b).deal(n)
			w.clickStock(taps)
			for range taps {
				must(t, w.game.Play(game.StockClick()))
			}
			w.play(w.byTaps, line[0])
		})
	}
}

// A flick's inertia goes on for ten times its last step, and into the next touch.
func TestFlickedCardsLandWhereTheyAreReleased(t *testing.T) {
	n, line := winnable(t, 5000)
	w := newHome(t, mobile).deal(n)
	w.play(w.byDragging, line[:30]...)
	w.tableAtRest()
	w.awaitTable() // no card was left in the air
	w.awaitGame(w.game)
}
