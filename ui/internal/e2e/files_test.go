//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"harpan/game"
	"harpan/internal/files/record"
)

func TestAKilledWindowComesBackTheSame(t *testing.T) {
	const played = 25
	n, line := winnable(t, 7000)
	w := newHome(t, desktop).deal(n)
	w.play(w.byDragging, line[:played]...)
	beforeUndo := w.tableAtRest()
	w.press("ctrl+z")
	w.game.Undo()
	w.awaitGame(w.game)
	afterUndo := w.tableAtRest()
	if same(afterUndo, beforeUndo) {
		t.Fatal("the undo does not show")
	}
	w.kill()
	left, err := w.saved()
	must(t, err)

	again := w.home.launch()
	found := again.awaitRecord("the clock to go on", func(r game.Record) bool { return r.Played > left.Played })
	found.Played = left.Played
	if record.Format(found) != record.Format(left) {
		t.Fatalf("the game came back as\n%swant\n%s", record.Format(found), record.Format(left))
	}
	again.awaitGame(w.game)
	again.awaitTable()
	if !same(again.tableAtRest(), afterUndo) {
		t.Fatal("the table does not look as it did at the kill")
	}

	again.press("ctrl+y")
	again.game.Redo()
	again.awaitGame(again.game)
	if !same(again.tableAtRest(), beforeUndo) {
		t.Fatal("after the redo, the table does not look as it did before the undo")
	}
}

func TestACopiedGameGoesOnInAnotherHome(t *testing.T) {
	const played = 10
	n, line := winnable(t, 8000)
	sender := newHome(t, desktop).deal(n)
	sender.play(sender.byKeys, line[:played]...)
	sender.press("ctrl+c")
	var text string
	await(t, func() error {
		text = sender.clipboard()
		_, err := record.ParseGame(text)
		return err
	})
	sender.kill()
	sent := sender.game.Facts.ID

	w := newHome(t, desktop).launch()
	w.press("Escape") // the welcome
	w.setClipboard(text)
	w.press("ctrl+v")
	w.awaitGame(sender.game)
	if facts := w.game.Facts; !facts.Practice || facts.ID == sent {
		t.Errorf("the pasted game has %+v, want practice with an id of its own", facts)
	}
	w.awaitTable()
	w.play(w.byMouse, line[played])
}

func TestArgumentsAskBeforeEndingAGame(t *testing.T) {
	n, line := winnable(t, 9000)
	other, otherLine := winnable(t, n+1)
	shared := newGame(other)
	must(t, shared.Play(otherLine[0]))
	file := filepath.Join(t.TempDir(), "shared"+record.Extension)
	must(t, os.WriteFile(file, []byte(record.Format(shared.Record())), 0o600))

	for _, c := range []struct {
		name  string
		args  []string
		opens *game.Game
	}{
		{"file", []string{file}, shared},
		{"deal", []string{"--deal", fmt.Sprint(other)}, newGame(other)},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := newHome(t, desktop)
			first := h.deal(n)
			first.play(first.byKeys, line[:3]...)
			first.kill()
			id := first.game.Facts.ID

			declining := h.launch(c.args...)
			declining.press("Escape")
			declining.game = first.game
			declining.play(declining.byKeys, line[3])
			declining.kill()
			if got := declining.game.Facts.ID; got != id {
				t.Fatalf("the game goes on as %s, want %s", got, id)
			}

			accepting := h.launch(c.args...)
			accepting.press("Return")
			accepting.awaitGame(c.opens)
			h.awaitHistory(bookingOf(declining.game))
		})
	}
}

func TestTwoWindowsAreBothCounted(t *testing.T) {
	n, line := winnable(t, 10_000)
	other, otherLine := winnable(t, n+1)
	h := newHome(t, desktop)
	first := h.deal(n)
	first.play(first.byKeys, line[0])
	second := h.launch("--deal", fmt.Sprint(other))
	second.gameFile = filepath.Join(h.State, "game-2"+record.Extension)
	second.awaitGame(newGame(other))

	for i := range 15 {
		first.play(first.byKeys, line[i+1])
		second.play(second.byKeys, otherLine[i])
	}
	first.press("ctrl+n", "Return")
	second.press("ctrl+n", "Return")
	first.awaitNextDeal()
	second.awaitNextDeal()
	h.awaitHistory(bookingOf(first.game), bookingOf(second.game))
}
