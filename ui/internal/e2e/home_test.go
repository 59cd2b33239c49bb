//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/files/store"
)

// build is one of the two programs under test.
type build struct {
	name     string
	variable string // names the program
	title    string // of its window
	// scale is pixels to a unit. The phone simulation's is fixed in Fyne.
	scale   float32
	folders func(home string) store.Folders
}

var (
	desktop = &build{"desktop", "HARPAN_DESKTOP", "Harpan", 1, func(home string) store.Folders {
		return store.Folders{Config: filepath.Join(home, ".config", "harpan"), State: filepath.Join(home, ".local", "state", "harpan")}
	}}
	mobile = &build{"mobile", "HARPAN_MOBILE", "App", 1.4, func(home string) store.Folders {
		return store.AppFolders(filepath.Join(home, "fyne-test", "se.harpan.Harpan"))
	}}
)

// home is a new player's files, for one of the builds.
type home struct {
	store.Folders
	t     *testing.T
	build *build
	path  string
	// zoom is FYNE_SCALE.
	zoom int
}

func newHome(t *testing.T, b *build) *home {
	path := t.TempDir()
	return &home{Folders: b.folders(path), t: t, build: b, path: path, zoom: 1}
}

func (h *home) environment() []string {
	return []string{
		"HOME=" + h.path, "TMPDIR=" + h.path, "LANG=en_US.UTF-8", fmt.Sprint("FYNE_SCALE=", h.zoom),
		"DBUS_SESSION_BUS_ADDRESS=disabled:", // or each launch leaves daemons behind
		"GORACE=halt_on_error=1",             // a race ends the program, and so fails its test
	}
}

// prepare fills the home before the program starts.
func (h *home) prepare(fill func(*store.Store)) {
	h.t.Helper()
	files := store.Open(h.Folders, nil)
	fill(files)
	must(h.t, files.Close())
}

// booking is what the history is to say of a game.
type booking struct {
	id       game.ID
	score    game.Score
	won      bool
	practice bool
}

func bookingOf(g *game.Game) booking {
	return booking{g.Facts.ID, g.Position().Score(), g.Position().Won(), g.Facts.Practice}
}

// awaitHistory waits until the history holds these games, once each, and the bank their sum.
func (h *home) awaitHistory(want ...booking) {
	h.t.Helper()
	var file []byte
	await(h.t, func() error {
		file, _ = os.ReadFile(filepath.Join(h.Config, "history.txt")) // it comes with the first game
		if lines := strings.Count(string(file), "\ngame\t"); lines != len(want) || !strings.HasSuffix(string(file), "\n") {
			return fmt.Errorf("the history has %d games, want %d:\n%s", lines, len(want), file)
		}
		return nil
	})

	// A store of our own on the real folders would be one more running copy.
	copied := store.AppFolders(h.t.TempDir())
	must(h.t, os.MkdirAll(copied.Config, 0o700))
	must(h.t, os.WriteFile(filepath.Join(copied.Config, "history.txt"), file, 0o600))
	files := store.Open(copied, nil)
	defer files.Close()
	games, _, err := files.History(0, len(want))
	must(h.t, err)

	var got []booking
	for _, g := range games {
		got = append(got, booking{g.ID, g.Score, g.Won, g.Practice})
	}
	var bank store.Kronor
	for _, b := range want {
		if !slices.Contains(got, b) {
			h.t.Fatalf("the history has %+v, without %+v", got, b)
		}
		if !b.practice {
			bank += store.Kronor(b.score)
		}
	}
	if files.Bank() != bank {
		h.t.Fatalf("the bank is %d kr, want %d kr", files.Bank(), bank)
	}
}
