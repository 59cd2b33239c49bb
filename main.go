// Harpan is a Las Vegas (Klondike) solitaire. Alone it opens a window; harpan --help lists its commands.
package main

import (
	_ "embed"
	"image"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"harpan/internal/cli"
	"harpan/internal/monitor"
	"harpan/ui"
)

// manifest is embedded so that a plain go build has the id, version and migrations that fyne package would add.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	meta := metadata()
	cli.JoinConsole()
	program := cli.Program{Version: meta.Version, In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	program.OpenWindow = func(w cli.Window) error {
		if err := cli.CheckDisplay(); err != nil {
			return err
		}
		if cache, err := os.UserCacheDir(); err == nil {
			_ = os.MkdirAll(cache, 0o700) // Fyne logs errors in a home without it; we cache nothing
		}
		app.SetMetadata(meta)
		ui.Run(screenAwareApp{app.New()}, ui.Launch{Game: w.Game, Problem: w.Problem, Deal: w.Deal, Rules: w.Rules, Version: meta.Version})
		return nil
	}
	// On phones main is called by the system's own loop, and must simply return.
	if status := program.Run(os.Args[1:]); status != cli.AllWell {
		os.Exit(int(status))
	}
}

// screenAwareApp lets the window fit its screen.
type screenAwareApp struct{ fyne.App }

func (screenAwareApp) Room() image.Point { return monitor.Room() }

func metadata() fyne.AppMetadata {
	var file struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &file); err != nil {
		panic(err)
	}
	d := file.Details
	return fyne.AppMetadata{ID: d.ID, Name: d.Name, Version: d.Version, Build: d.Build, Migrations: file.Migrations}
}
