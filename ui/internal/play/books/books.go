// Package books keeps what counts: the game in progress, the bank, the player's choices,
// the next deal, and what came of each game. It is the window's only user of the store.
//
// No method here waits for the disk, apart from opening and closing. All that would is
// on [Archive] and [Data], which a [Disk] lends only to work off the main thread.
package books

import (
	"context"
	"errors"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/store"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/session"
)

// Setup is all that the books take from outside.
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
	// HintsResult, unless nil, is called in place of coach.HintsResult, which tests that open many reviews cannot wait for.
	HintsResult func(context.Context, game.Deal, game.Rules) (game.Position, error)
	// OpenStore, unless nil, is called in place of store.Open, so that a test can look at the store.
	OpenStore func(store.Folders, func(store.Notice)) *store.Store
}

// Listener is told, on the main thread, of what happens to the books without the player's doing.
type Listener struct {
	// Changed asks for the scene to be drawn. It follows each of the others.
	Changed func()
	// Notice is something about the player's files.
	Notice func(store.Notice)
}

// memory is the part of the store that answers from memory, and writes in the background.
type memory interface {
	FirstStart() bool
	Current() (game.Record, bool)
	Save(game.Record)
	Finish(ended, next game.Record)
	Bank() store.Kronor
	MarkSeen(game.Deal)
	UntoldWin() (game.Record, bool)
	WinTold()
	Preferences() store.Preferences
	SetPreferences(store.Preferences)
	Close() error
}

// Books are the parts, and the few things that belong to none of them. All is for the main thread.
type Books struct {
	Session  *session.Session
	Choices  *Choices
	Dealer   *Dealer
	Outcomes *Outcomes
	Days     *Days
	// Disk draws the scene when its work is done.
	Disk Disk

	store             memory
	loop              loop.Loop // draws the scene after each post and timer
	clock, neighbours loop.Job
}

// Open reads the player's files, and takes up the game in progress or a new deal.
func Open(setup Setup, listener Listener) *Books {
	if setup.NextNumber == nil {
		setup.NextNumber = game.RandomDealNumber
	}
	if setup.OpenStore == nil {
		setup.OpenStore = store.Open
	}
	b := &Books{loop: loop.FollowedBy(setup.Loop, listener.Changed)}
	files := setup.OpenStore(setup.Folders, func(n store.Notice) {
		b.loop.Post(func() { listener.Notice(n) })
	})
	b.store, b.Disk = files, newDisk(b.loop, files, setup)
	b.Choices = newChoices(b.store, setup)
	b.Dealer = &Dealer{loop: b.loop, choices: b.Choices, nextNumber: setup.NextNumber}
	b.Outcomes = &Outcomes{disk: b.Disk, judge: setup.Judge}
	b.Session = session.New(b.firstGame(), judgedStore{b.store, b.Outcomes}, setup.Loop.Now, b.Dealer.Next)
	b.Days = &Days{disk: b.Disk, session: b.Session, store: b.store}
	if !setup.Phone {
		b.watchNeighbours(setup.Loop, listener)
	}
	return b
}

func (b *Books) firstGame() *game.Game {
	if saved, ok := b.store.Current(); ok {
		if g, _ := game.Resume(saved); g != nil && !g.Position().Won() { // the store has told of any damage
			return g
		}
	}
	return b.Dealer.Next()
}

// Close ends all background work and saves what is left to save.
func (b *Books) Close() error {
	for _, job := range []*loop.Job{&b.Dealer.job, &b.Outcomes.appraising, &b.Outcomes.judging, &b.Days.job, &b.clock, &b.neighbours} {
		job.Cancel()
	}
	b.Session.Save()
	return errors.Join(b.Disk.finishWrites(), b.store.Close())
}

// FirstStart reports whether the player had no files before this run.
func (b *Books) FirstStart() bool { return b.store.FirstStart() }

// Bank returns the sum of the Vegas results, with a counted game that has begun.
func (b *Books) Bank() store.Kronor {
	bank := b.store.Bank()
	if g := b.Session.Game(); b.Session.Counts() && g.Rules().Scoring == game.Vegas {
		bank += store.Kronor(g.Position().Score())
	}
	return bank
}

// MarkSeen notes that a deal has been seen through, which makes any later game on it practice.
func (b *Books) MarkSeen(deal game.Deal) {
	b.store.MarkSeen(deal)
	b.Days.seenThrough(deal)
}

// UntoldWin returns the last game that was won, unless WinTold has been called since.
func (b *Books) UntoldWin() (game.Record, bool) { return b.store.UntoldWin() }

// WinTold notes that the player has seen the result of the last win.
func (b *Books) WinTold() { b.store.WinTold() }

// RunClock starts or stops the game's clock. While it runs, the game is saved and drawn as each second begins.
func (b *Books) RunClock(runs bool) {
	b.Session.SetPaused(!runs)
	elapsed := b.Session.Elapsed()
	if b.Session.Ticking() {
		b.clock.After(b.loop, time.Second-elapsed%time.Second, b.Session.Save)
	} else {
		b.clock.Cancel()
	}
}
