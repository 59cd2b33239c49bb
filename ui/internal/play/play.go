// Package play controls the game. Exactly one mode is in force at a time; the
// window sends events to the [Controller] and draws the [Scene] that the mode
// gives. It knows nothing of Fyne.
//
// A mode is one file: a type with enter and scene, and the way into it. What a
// mode lets the player do is part of its scene, so nothing can be done that is
// not shown, and leaving a mode cancels its jobs.
package play

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/store"
	"harpan/internal/player/progress"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/session"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/text"
)

// View is the window as the controller sees it.
type View interface {
	Draw(Scene)
	Sound(sound.Effect)
	// CloseDialogs uncovers the table, since what was asked for in a dialog is happening.
	CloseDialogs()
	// Copy puts text on the clipboard.
	Copy(string)
}

// Setup is all that the controller takes from outside.
type Setup struct {
	Loop    loop.Loop
	Folders store.Folders
	// Locale is the system's language, such as "sv-SE".
	Locale string
	// Phone says that the device is one: it has fingers, and runs only one copy.
	Phone bool
	// RuleFlags, unless nil, changes the player's rules until they choose others.
	RuleFlags func(game.Rules) game.Rules
	// NextNumber, unless nil, picks the deals in place of chance.
	NextNumber func() game.DealNumber
	// Judge, unless nil, judges each counted game as it ends.
	Judge func(context.Context, game.Record) (coach.Judgement, error)
}

// mode is one way for the table to be.
type mode interface {
	// enter starts the mode's jobs. It is called again when the mode comes back after a question.
	enter(*Controller)
	scene(*Controller) Scene
}

// Controller owns the game in progress and the mode. Its methods are for the main thread.
type Controller struct {
	setup   Setup
	view    View // nil until Start
	store   *store.Store
	prefs   store.Preferences
	say     *text.Catalog
	session *session.Session

	mode mode
	// work and delay belong to the mode, and are cancelled when it is left.
	work, delay loop.Job
	request     request

	remark     remark
	notices    []notice
	known      map[game.Position]findings // of the game in progress
	board      game.Deal                  // the last one that was read from a board
	peeked     *game.Game                 // the counted game that the one in progress goes on from, if any
	dealer     dealer
	appraising appraising
	judging    judging
	deals      int // how many times cards have been dealt
	// unsettled says that the settings changed while the game in progress waited.
	unsettled bool

	away, covered     bool
	clock, neighbours loop.Job
	drawing, stale    bool
}

// Open reads the player's files, and takes up the game in progress or a new deal.
func Open(setup Setup) *Controller {
	if setup.NextNumber == nil {
		setup.NextNumber = game.RandomDealNumber
	}
	c := &Controller{setup: setup, known: map[game.Position]findings{}}
	c.store = store.Open(setup.Folders, func(n store.Notice) {
		setup.Loop.Post(c.event(func() { c.tellOfFiles(n) }))
	})
	c.prefs = c.store.Preferences()
	if setup.Phone && c.store.FirstStart() {
		c.prefs.StockAtBottom = true
		c.store.SetPreferences(c.prefs)
	}
	c.loadLanguage()
	c.judging.ledger = progress.Open(c.store, setup.Folders)
	c.session = session.New(c.firstGame(), judgedStore{c.store, c}, setup.Loop.Now, c.nextGame)
	c.resume()
	c.settleRules()
	c.tellOfUntoldWin()
	c.watchNeighbours()
	return c
}

// Start begins to draw. What was opened before it is on the table from the first frame.
func (c *Controller) Start(view View) {
	c.view = view
	c.draw()
}

// Close ends all background work and saves what is left to save.
func (c *Controller) Close() error {
	c.cancelJobs()
	for _, job := range []*loop.Job{&c.remark.fade, &c.dealer.job, &c.appraising.job, &c.judging.job, &c.clock, &c.neighbours} {
		job.Cancel()
	}
	c.session.Save()
	return c.store.Close()
}

// Store returns the player's files, for the dialogs that read them.
func (c *Controller) Store() *store.Store { return c.store }

// Say returns the words of the player's language.
func (c *Controller) Say() *text.Catalog { return c.say }

// Game returns the game in progress, whichever is shown. Only the controller may change it.
func (c *Controller) Game() *game.Game { return c.session.Game() }

// become puts a mode in force.
func (c *Controller) become(m mode) {
	c.cancelJobs()
	c.remark.clear()
	c.mode = m
	m.enter(c)
}

// resume goes back to the game in progress.
func (c *Controller) resume() {
	if c.session.Over() {
		c.become(&won{})
	} else {
		c.become(&playing{})
	}
	if c.unsettled {
		c.unsettled = false
		c.settleRules()
	}
}

func (c *Controller) cancelJobs() {
	c.work.Cancel()
	c.delay.Cancel()
	c.request.cancel()
}

// event returns f as something that happens: the scene is drawn after it.
func (c *Controller) event(f func()) func() {
	return func() {
		f()
		c.draw()
	}
}

// after makes a job a call of f after a delay.
func (c *Controller) after(job *loop.Job, d time.Duration, f func()) {
	job.After(c.setup.Loop, d, c.event(f))
}

// background makes a job work off the main thread, and then done.
func background[T any](c *Controller, job *loop.Job, work func(context.Context) T, done func(T)) {
	loop.Run(c.setup.Loop, job, work, func(result T) {
		done(result)
		c.draw()
	})
}

// draw shows the scene. Drawing can open or close a dialog, which is an event in its turn.
func (c *Controller) draw() {
	c.stale = true
	if c.drawing || c.view == nil {
		return
	}
	for c.drawing = true; c.stale; {
		c.stale = false
		scene := c.Scene()
		c.runClock(scene.clockRuns)
		c.view.Draw(scene)
	}
	c.drawing = false
}

func (c *Controller) sound(effect sound.Effect) {
	if c.view != nil {
		c.view.Sound(effect)
	}
}

func (c *Controller) closeDialogs() {
	if c.view != nil {
		c.view.CloseDialogs()
	}
}
