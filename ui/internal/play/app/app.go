// Package app joins the stage, the books and the modes. Each of its types carries out one kind
// of request that takes several steps, such as asking, looking in the history and then dealing.
// It knows nothing of Fyne.
package app

import (
	"harpan/game"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/play/modes"
	"harpan/ui/internal/text"
)

// App is the parts that the window hands out, one by one, to those who need them. It does nothing itself.
// The exported methods of the parts are for the main thread, and draw the scene when they are done.
type App struct {
	Input    play.Input
	Deals    *Deals
	Opener   *Opener
	Reviews  *Reviews
	Practice *Practice
	Settings *Settings
	Results  *Results
	Sitting  *Sitting
	Arrival  *Arrival
	Files    *FileNotices
	// Screen draws the scene, and shows remarks.
	Screen Screen
	// Disk does not draw the scene when its work is done.
	Disk books.Disk

	stage *play.Stage
	books *books.Books
}

// Screen is what the window may ask of the stage, beside passing it input.
type Screen interface {
	// Start begins to draw.
	Start(play.View)
	// Redraw shows the scene again, since the books have changed.
	Redraw()
	// Remark shows a few words for a while.
	Remark(words string)
}

// Open reads the player's files, and takes up the game in progress or a new deal.
func Open(setup books.Setup) *App {
	home := &inProgress{}
	stage := play.NewStage(setup.Loop, home, func() *text.Catalog { return home.books.Choices.Say() })
	files := &FileNotices{notices: &stage.Notices, say: stage.Say, phone: setup.Phone, config: setup.Folders.Config}
	b := books.Open(setup, books.Listener{Changed: stage.Redraw, Notice: files.tell})
	live := modes.NewLive(stage, b.Session, home)
	past := history{stage, b.Disk, files}
	stakes := &stakes{stage: stage, books: b, seat: live.Seat(), history: past}

	a := &App{Input: stage.Input(), Screen: stage, Disk: b.Disk.On(setup.Loop), Files: files, stage: stage, books: b}
	a.Results = &Results{stage: stage, outcomes: b.Outcomes}
	a.Deals = &Deals{stage: stage, books: b, seat: live.Seat(), stakes: stakes, history: past}
	a.Practice = &Practice{stage: stage, books: b, newDeal: a.Deals.newDeal}
	a.Reviews = &Reviews{stage: stage, books: b, live: live, stakes: stakes, deals: a.Deals, practice: a.Practice, hintsResult: setup.HintsResult}
	a.Opener = &Opener{stage: stage, books: b, stakes: stakes, history: past, deals: a.Deals, reviews: a.Reviews}
	a.Settings = &Settings{stage: stage, books: b, stakes: stakes, deals: a.Deals}
	a.Sitting = &Sitting{stage: stage, books: b, files: files}
	a.Arrival = &Arrival{stage: stage, books: b, settings: a.Settings}
	*home = inProgress{books: b, live: live, stakes: stakes, deals: a.Deals, reviews: a.Reviews, opener: a.Opener, settings: a.Settings}
	home.ending = &ending{stage: stage, stakes: stakes, deals: a.Deals, results: a.Results, reviews: a.Reviews, sitting: a.Sitting, settings: a.Settings}
	home.oneTap = &oneTapOffer{choices: b.Choices, phone: setup.Phone}

	if b.Choices.Preferences().GuideOpen {
		a.Arrival.offerGuideAgain()
	}
	stage.Resume()
	a.Settings.applyToUntouchedDeal()
	a.Arrival.tellOfUntoldWin()
	return a
}

// Game returns the game in progress, whichever is shown. It must not be changed.
func (a *App) Game() *game.Game { return a.books.Session.Game() }

// Close ends all background work and saves what is left to save.
func (a *App) Close() error {
	a.stage.Stop()
	a.Sitting.reading.Cancel()
	a.Practice.ahead.Cancel()
	return a.books.Close()
}
