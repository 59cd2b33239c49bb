// Package window ties the game to the screen. It sends input to the controller
// as events, and draws the scene that comes back. It decides nothing about the game.
package window

import (
	"time"

	"fyne.io/fyne/v2"

	"harpan/internal/files/store"
	"harpan/ui/internal/exchange"
	"harpan/ui/internal/gesture"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/pages"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/app"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/table"
	"harpan/ui/internal/text"
)

// Speaker plays sounds.
type Speaker interface {
	Play(sound.Effect)
	SetMuted(bool)
}

// Setup is all that the window takes from outside.
type Setup struct {
	books.Setup
	App     fyne.App
	Sound   Speaker
	Version string
	// Tidy gives unused memory back. It is called off the main thread, when things have settled.
	Tidy func()
}

// Window is the app's one window. Its methods are for the main thread.
type Window struct {
	Play     *app.App
	Exchange *exchange.Exchange

	setup  Setup
	native fyne.Window

	// These are as they were last drawn.
	scene play.Scene
	prefs store.Preferences
	say   *text.Catalog
	theme look.Theme

	table   *table.Table
	hand    *gesture.Hand
	surface *surface
	sheets  *kit.Sheets
	pages   *pages.Pages
	unsaved *exchange.Unsaved
	actions actions
	layers

	resizing, tidying loop.Job
}

// Open builds the window on the game in progress, or on a new deal.
func Open(setup Setup) *Window {
	parts := app.Open(setup.Setup)
	w := &Window{setup: setup, Play: parts, scene: parts.Input.Scene(), prefs: parts.Settings.Preferences(), say: parts.Settings.Say()}
	w.applyTheme(w.firstSize())
	waitForFonts := look.LoadFonts()
	w.native = setup.App.NewWindow("Harpan")
	waitForFonts()

	w.table = table.New(setup.Loop, w.scene.Game.Position())
	w.hand = gesture.NewHand(board{w, parts.Input})
	w.surface = newSurface(w)
	w.sheets = kit.NewSheets(w.native.Canvas(), func() string { return w.say.Get("button.close") }, w.coverChanged)
	w.sheets.Guard = kit.Guard{Now: setup.Loop.Now, DoubleTapShield: kit.NewDoubleTapShield(setup.Loop.Now)}
	w.pages = &pages.Pages{
		Sheets: w.sheets, Say: w.say, Loop: setup.Loop, Phone: setup.Phone, Table: func() layout.Table { return w.plain.Table },
		Disk: parts.Disk, Trouble: parts.Files.Trouble, Scenes: parts.Input, Choices: parts.Settings, Results: parts.Results,
		Practice: parts.Practice, PlayDaily: parts.Deals.OpenDaily,
	}
	w.Exchange = &exchange.Exchange{
		Window: w.native, Clipboard: setup.App.Clipboard(), Pages: w.pages, Locale: setup.Locale,
		Games: parts.Opener, Screen: parts.Screen, Rules: parts.Settings.Rules, OpenStatistics: w.openStatistics,
	}
	w.actions = w.newActions()
	w.guardFiles()
	w.buildLayers()
	w.listen()
	return w
}

// Start draws the first scene, with whatever has been opened since [Open], and returns the window to run.
func (w *Window) Start() fyne.Window {
	w.scene = w.Play.Input.Scene()
	w.stackLayers()
	w.table.Show(w.scene.Game.Position(), table.Jump)
	w.setup.Sound.SetMuted(!w.prefs.Sound)
	w.Play.Screen.Start(w)
	w.rearrange()
	return w.native
}

// Close ends all background work and saves what is left to save.
func (w *Window) Close() error { return w.Play.Close() }

// Sound implements play.View.
func (w *Window) Sound(effect sound.Effect) { w.setup.Sound.Play(effect) }

// CloseDialogs implements play.View.
func (w *Window) CloseDialogs() { w.sheets.CloseAll() }

// Copy implements play.View.
func (w *Window) Copy(words string) bool { return w.Exchange.Copy(words) }

func (w *Window) covered() bool { return w.sheets.Top() != nil }

func (w *Window) coverChanged() {
	w.surface.Gesture.Cancel()
	w.Play.Input.SetCovered(w.covered())
	w.tidySoon()
}

// tidySoon follows anything that leaves old pictures behind.
func (w *Window) tidySoon() {
	w.tidying.After(w.setup.Loop, 1500*time.Millisecond, func() { w.setup.Loop.Go(w.setup.Tidy) })
}
