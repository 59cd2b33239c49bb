//go:build e2e

package e2e

import (
	"testing"

	"harpan/game"
)

func TestLetterKeysWorkWithCapsLockAndWithoutLatinLetters(t *testing.T) {
	const placeOfD = "40" // an X key code
	w := newHome(t, desktop).deal(7)
	draw := func(game.Move) { w.press(placeOfD) }
	w.press("Caps_Lock")
	w.play(draw, game.StockClick())
	w.press("Caps_Lock")
	for _, layout := range []string{"ru", "gr", "il"} {
		must(t, w.command("setxkbmap", layout).Run())
		w.play(draw, game.StockClick())
	}
}
