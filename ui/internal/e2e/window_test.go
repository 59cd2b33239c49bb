//go:build e2e

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"harpan/game"
	"harpan/ui/internal/layout"
)

// A small phone, held both ways.
var upright, sideways = layout.Size{W: 360, H: 640}, layout.Size{W: 640, H: 360}

// window is a running program, and the game that it should be showing.
type window struct {
	*display
	sitting
	kill func()
	id   string

	// content is the window, in the screen's pixels.
	content image.Rectangle

	lastTap   image.Point
	lastTapAt time.Time // no earlier than the program saw it
}

// launch starts the program on a display of its own, and returns at its first frame.
func (h *home) launch(args ...string) *window {
	t := h.t
	t.Helper()
	program := os.Getenv(h.build.variable)
	if program == "" {
		t.Fatalf("%s must name the %s build: run `make e2e`", h.build.variable, h.build.name)
	}
	w := &window{display: newDisplay(t), sitting: h.sit()}

	var output bytes.Buffer
	cmd := w.command(program, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(cmd.Env, h.environment()...), &output, &output
	w.kill = background(t, cmd, syscall.SIGKILL)
	t.Cleanup(func() {
		if t.Failed() {
			writePNG(t, filepath.Join(t.ArtifactDir(), "display"+w.name[1:]+".png"), w.capture(wholeScreen))
			w.kill()
			t.Logf("the program on %s printed:\n%s", w.name, &output)
		}
	})

	await(t, func() error {
		id, err := w.command("xdotool", "search", "--onlyvisible", "--name", "^"+h.build.title+"$").Output()
		w.id = strings.TrimSpace(string(id))
		if err != nil {
			return fmt.Errorf("no window has opened: %w", err)
		}
		return nil
	})
	if h.build == mobile {
		w.setSize(upright) // the simulation draws nothing until it is given a size, as a window manager would
	}
	frame := w.frame()
	await(t, func() error {
		if blank(w.capture(frame)) {
			return errors.New("the window is blank")
		}
		return nil
	})
	w.xdotool("windowfocus %s", w.id)
	return w
}

// deal starts the program on a numbered deal, and waits for the table.
func (h *home) deal(n game.DealNumber) *window {
	h.t.Helper()
	w := h.launch("--deal", fmt.Sprint(n))
	w.awaitGame(newGame(n))
	w.awaitTable()
	return w
}

// frame returns the whole window, as far as it is on the screen.
func (w *window) frame() image.Rectangle { return w.bounds().Intersect(wholeScreen) }

func (w *window) bounds() image.Rectangle {
	w.t.Helper()
	var id, x, y, width, height int
	_, err := fmt.Sscanf(w.xdotool("getwindowgeometry --shell %s", w.id), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	must(w.t, err)
	return image.Rect(x, y, x+width, y+height)
}

func (w *window) setSize(size layout.Size) {
	w.t.Helper()
	scale := w.home.build.scale
	w.xdotool("windowsize %s %.0f %.0f windowmove %[1]s 0 0", w.id, size.W*scale, size.H*scale)
}

// resize gives the window a size, and waits for the table to follow.
func (w *window) resize(size layout.Size) {
	w.t.Helper()
	w.setSize(size)
	w.awaitTable()
}

// play makes moves in one manner, and sees each of them saved before the next.
func (w *window) play(manner func(game.Move), moves ...game.Move) {
	w.t.Helper()
	for _, m := range moves {
		manner(m)
		w.awaitMove(m)
		w.lastTapAt = time.Now()
	}
}
