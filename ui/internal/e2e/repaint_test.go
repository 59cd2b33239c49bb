//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
)

// In this game the dead end's note is the first one that is shown.
const (
	deadEndDeal  = 471694262
	deadEndMoves = "d 67 51 51 45 w6 d w5 75x2 73 13x3 71 w7 d d w2 d w3 23x2 2f 32x8 d d w3 w4 w2 w2 42x2 45 4f 6f d d d d d d d d d d d d d"
)

// processorTicks returns how long a process has run, in hundredths of a second.
func processorTicks(t *testing.T, pid string) int {
	t.Helper()
	const userTime, systemTime = 13, 14
	stat, err := os.ReadFile(filepath.Join("/proc", pid, "stat"))
	must(t, err)
	fields := strings.Fields(string(stat))
	user, err := strconv.Atoi(fields[userTime])
	must(t, err)
	system, err := strconv.Atoi(fields[systemTime])
	must(t, err)
	return user + system
}

// atRest returns the window once it has stopped changing, and the program has nothing left to work out.
func (w *window) atRest() (picture *image.RGBA) {
	w.t.Helper()
	const quiet, idleTicks = 600 * time.Millisecond, 4
	pid := strings.TrimSpace(w.xdotool("getwindowpid %s", w.id))
	await(w.t, func() error {
		before, ticks := w.capture(w.content), processorTicks(w.t, pid)
		time.Sleep(quiet)
		picture = w.capture(w.content)
		if blank(picture) || !same(before, picture) || processorTicks(w.t, pid) > ticks+idleTicks {
			return errors.New("the window does not come to rest")
		}
		return nil
	})
	return picture
}

// paintsByItself does something that changes the screen, and fails unless the screen at rest is what a forced repaint gives.
func (w *window) paintsByItself(what string, act func()) {
	w.t.Helper()
	before := w.capture(w.content)
	act()
	await(w.t, func() error {
		if same(before, w.capture(w.content)) {
			return fmt.Errorf("%s: nothing was painted", what)
		}
		return nil
	})
	rested := w.atRest()
	// The server keeps nothing of a window that has been off the screen.
	w.xdotool("windowmove --sync %s %d 0 windowmove --sync %[1]s %[3]d %d", w.id, wholeScreen.Max.X, w.content.Min.X, w.content.Min.Y)
	if repainted := w.atRest(); !same(rested, repainted) {
		writePNG(w.t, filepath.Join(w.t.ArtifactDir(), "at-rest.png"), rested)
		w.t.Fatalf("%s: a repaint changes the screen", what)
	}
}

// startWithoutClock opens a small window in which no ticking clock asks for frames.
func startWithoutClock(t *testing.T, n game.DealNumber) *window {
	h := newHome(t, desktop)
	h.prepare(func(files *store.Store) {
		prefs := files.Preferences()
		prefs.ShowClock, prefs.Animation = false, store.AnimationOff
		prefs.WindowWidth, prefs.WindowHeight = int(upright.W), int(upright.H)
		files.SetPreferences(prefs)
	})
	w := h.deal(n)
	w.xdotool("mousemove %d %d", wholeScreen.Max.X-1, wholeScreen.Max.Y-1)
	return w
}

func (w *window) pressing(keys ...string) func() { return func() { w.press(keys...) } }

func TestEveryModeIsPaintedWithoutTheClock(t *testing.T) {
	t.Run("a dead end and after", func(t *testing.T) {
		t.Parallel()
		w := startWithoutClock(t, deadEndDeal)
		line, err := game.ParseMoves(deadEndMoves)
		must(t, err)
		w.paintsByItself("the dead end", func() { w.play(w.byKeys, line...) })
		w.paintsByItself("more of the ending", w.pressing("Tab", "Return"))
		w.paintsByItself("the review", w.pressing("Escape", "ctrl+e"))
		w.paintsByItself("an exercise", w.pressing("Down", "Return"))
		w.paintsByItself("the verdict", w.pressing("Escape", "Escape", "Escape", "ctrl+k"))
		w.paintsByItself("the next deal", w.pressing("F2"))
	})
	t.Run("help and a win", func(t *testing.T) {
		t.Parallel()
		n, _ := winnable(t, 7000)
		w := startWithoutClock(t, n)
		w.paintsByItself("a hint", w.pressing("h"))
		w.paintsByItself("a question", w.pressing("h", "ctrl+k"))
		w.paintsByItself("the answer", w.pressing("Return"))
		w.paintsByItself("the way", w.pressing("Tab", "Return"))
		w.paintsByItself("the win", func() {
			for won := false; !won; {
				w.press("h")
				saved, err := w.saved()
				won = err == nil && saved.Deal != n.Deal()
			}
		})
	})
	t.Run("a first start", func(t *testing.T) {
		t.Parallel()
		w := newHome(t, desktop).launch()
		w.content = w.frame()
		w.paintsByItself("the guide", w.pressing("Return"))
		w.paintsByItself("its next step", w.pressing("Return"))
		w.paintsByItself("the page for learning", w.pressing("Escape", "ctrl+l"))
		w.paintsByItself("a puzzle", w.pressing("Return"))
	})
}
