// Package window ties the game to the screen. Input becomes a move, the
// session plays and saves it, the table follows, and analysis starts again.
package window

import (
	"time"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/store"
	"harpan/ui/internal/art"
	"harpan/ui/internal/gesture"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/pages"
	"harpan/ui/internal/session"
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
	App     fyne.App
	Loop    loop.Loop
	Folders store.Folders
	Sound   Speaker
	// Locale is the system's language, such as "sv-SE".
	Locale  string
	Version string
	// RuleFlags, unless nil, changes the player's rules until they choose others.
	RuleFlags func(game.Rules) game.Rules
	// Tidy gives unused memory back. It is called off the main thread, when things have settled.
	Tidy func()
	// NextNumber, unless nil, picks the deals in place of chance.
	NextNumber func() game.DealNumber
}

// Window is the app's one window. Its methods are for the main thread.
type Window struct {
	setup   Setup
	loop    loop.Loop
	native  fyne.Window
	store   *store.Store
	prefs   store.Preferences
	say     *text.Catalog
	session *session.Session

	table   *table.Table
	hand    *gesture.Hand
	surface *surface
	sheets  *kit.Sheets
	pages   *pages.Pages
	actions actions
	chrome  chrome
	notes   notes

	running  bool       // the window has been shown
	away     bool       // the app is in the background
	review   *reviewing // nil while the game is on the table
	help     help
	analysis analysis
	dealer   dealer

	request  loop.Job // what the player has asked for and waits on
	progress loop.Job // tells them if it takes long
	clock    loop.Job
	resizing loop.Job
	tidying  loop.Job
}

// Open builds the window on the game in progress, or on a new deal.
func Open(setup Setup) *Window {
	if setup.NextNumber == nil {
		setup.NextNumber = game.RandomDealNumber
	}
	w := &Window{setup: setup, loop: setup.Loop}
	w.store = store.Open(setup.Folders, func(n store.Notice) { w.loop.Post(func() { w.tellOfFiles(n) }) })
	w.prefs = w.store.Preferences()
	w.applyTheme()
	waitForFonts := look.LoadFonts()
	w.say = text.Load(w.language())
	w.setup.Sound.SetMuted(!w.prefs.Sound)
	w.session = session.New(w.firstGame(), w.store, w.loop.Now, w.nextGame)

	w.native = setup.App.NewWindow("Harpan")
	waitForFonts()
	w.table = table.New(w.loop, w.game().Position())
	w.hand = gesture.NewHand(board{w})
	w.surface = newSurface(w)
	w.sheets = kit.NewSheets(w.native.Canvas(), func() string { return w.say.Get("button.close") }, w.coverChanged)
	w.sheets.Now = w.loop.Now
	w.pages = &pages.Pages{Sheets: w.sheets, Say: w.say, Loop: w.loop, Store: w.store}
	w.pages.Index = func() art.Index { return w.chrome.screen.Table.Index }
	w.actions = w.newActions()
	w.notes = newNotes(w)
	w.buildChrome()
	w.listen()

	w.refresh()
	w.analyse()
	w.settleRules()
	return w
}

// ShowAndRun shows the window and runs the app until it closes.
func (w *Window) ShowAndRun() {
	w.running = true
	w.native.ShowAndRun()
}

// Close ends all background work and saves what is left to save.
func (w *Window) Close() error {
	w.stopHelp()
	for _, job := range []*loop.Job{&w.analysis.job, &w.dealer.job, &w.clock} {
		job.Cancel()
	}
	w.session.Save()
	return w.store.Close()
}

// tidySoon follows anything that leaves old pictures behind.
func (w *Window) tidySoon() {
	w.tidying.After(w.loop, 1500*time.Millisecond, func() { w.loop.Go(w.setup.Tidy) })
}

func (w *Window) game() *game.Game { return w.session.Game() }

func (w *Window) onPhone() bool { return w.setup.App.Driver().Device().IsMobile() }
