// Package ui is Harpan's window.
package ui

import (
	"fmt"
	"os"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/player/progress"
	"harpan/ui/internal/look"
	"harpan/ui/internal/memory"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/window"
)

// Launch is what the command line asks of the window. The zero value continues the last game.
type Launch struct {
	// Game is a saved or shared game to open, or nil.
	Game *game.Record
	// Problem, unless nil, is shown as the reason why a game could not be opened.
	Problem error
	// Deal is the number of a deal to play, or 0.
	Deal game.DealNumber
	// Rules, unless nil, changes the player's own rules for this run.
	Rules func(game.Rules) game.Rules
	// Version is shown in About.
	Version string
}

// Run shows the window, and returns when it has closed and all is saved.
func Run(app fyne.App, launch Launch) {
	// The heap is small and mostly pictures, so collecting often is cheap and keeps it small.
	// But it would hold up the start, whose garbage is given back when things have settled.
	const starting, running = 800, 35
	debug.SetGCPercent(starting)
	settled := func() {
		debug.SetGCPercent(running)
		memory.Release()
	}
	look.DropEmojiFont()

	main := &mainLoop{}
	app.Lifecycle().SetOnStarted(main.Start)
	w := window.Open(window.Setup{
		Setup: books.Setup{
			Loop: main, Folders: folders(app), Locale: lang.SystemLocale().String(),
			Phone: app.Driver().Device().IsMobile(), RuleFlags: launch.Rules, Judge: progress.JudgeGently,
		},
		App: app, Sound: sound.New(), Version: launch.Version, Tidy: settled,
	})
	switch {
	case launch.Problem != nil:
		w.Exchange.CannotOpen(launch.Problem)
	case launch.Game != nil:
		w.Exchange.OpenGame(record.SettleRules(*launch.Game, w.Exchange.Rules()))
	case launch.Deal != 0:
		w.Play.Deals.OpenDeal(launch.Deal)
	default:
		w.Play.Arrival.Greet()
	}
	native := w.Start()
	native.Show()
	fitScreen(app, native)
	app.Run()
	main.Stop()
	if err := w.Close(); err != nil {
		fmt.Fprintln(os.Stderr, "harpan:", err)
	}
}
