//go:build e2e

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"harpan/game"
	"harpan/internal/record"
	"harpan/ui/internal/layout"
)

// A small phone, held both ways.
var upright, sideways = layout.Size{W: 360, H: 640}, layout.Size{W: 640, H: 360}

// window is a running program, and the game that it should be showing.
type window struct {
	*display
	home *home
	kill func()
	id   string
	// gameFile is where this copy of the program saves.
	gameFile string
	game     *game.Game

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
	w := &window{display: newDisplay(t), home: h, gameFile: filepath.Join(h.State, "game"+record.Extension)}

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
		if w.id = strings.TrimSpace(string(id)); err != nil {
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
func (w *window) frame() image.Rectangle {
	w.t.Helper()
	var id, x, y, width, height int
	_, err := fmt.Sscanf(w.xdotool("getwindowgeometry --shell %s", w.id), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	must(w.t, err)
	return image.Rect(x, y, x+width, y+height).Intersect(wholeScreen)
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

// saved returns the game in progress as its file has it.
func (w *window) saved() (game.Record, error) {
	text, err := os.ReadFile(w.gameFile)
	if err != nil {
		return game.Record{}, err
	}
	return record.Parse(string(text), game.DefaultRules())
}

// awaitRecord waits for a saved game that is wanted, and returns it.
func (w *window) awaitRecord(want string, wanted func(game.Record) bool) (r game.Record) {
	w.t.Helper()
	await(w.t, func() (err error) {
		if r, err = w.saved(); err == nil && !wanted(r) {
			err = fmt.Errorf("the saved game is\n%swant %s", record.Format(r), want)
		}
		return err
	})
	return r
}

// awaitGame waits until the saved game has g's cards, rules and moves, and goes on from it.
func (w *window) awaitGame(g *game.Game) {
	w.t.Helper()
	want := g.Record()
	got := w.awaitRecord("the play of\n"+record.Format(want), func(r game.Record) bool {
		return r.Deal == want.Deal && r.Rules == want.Rules && r.Cursor == want.Cursor && slices.Equal(r.Moves, want.Moves)
	})
	g.Facts, w.game = got.Facts, g
}

// awaitNextDeal waits until the game has given way to a fresh one, as it does in the file at a win.
func (w *window) awaitNextDeal() {
	w.t.Helper()
	w.awaitRecord("a new deal", func(r game.Record) bool { return r.Deal != w.game.Deal() && len(r.Moves) == 0 })
}

// play makes moves in one manner, and sees each of them saved before the next.
func (w *window) play(manner func(game.Move), moves ...game.Move) {
	w.t.Helper()
	for _, m := range moves {
		manner(m)
		must(w.t, w.game.Play(m))
		if w.game.Position().Won() {
			w.awaitNextDeal()
		} else {
			w.awaitGame(w.game)
		}
		w.lastTapAt = time.Now()
	}
}
