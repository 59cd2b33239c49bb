// Package play keeps exactly one [Mode] in force at the table. The window sends
// events to the [Input], and draws the [Scene] that the mode gives.
//
// What a mode lets the player do is part of its scene, so nothing can be done
// that is not shown. This package knows neither Fyne nor the player's files.
package play

import (
	"harpan/game"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/text"
)

// Mode is one way for the table to be.
type Mode interface {
	// Enter starts the mode's jobs. It is called again when the mode comes back after a question.
	Enter()
	// Scene says what shows and what can be done. It is called often, and must change nothing.
	Scene() Scene
}

// Host is all that a mode may ask of the [Stage].
type Host interface {
	// Become puts a mode in force, which may be the present one. It cancels the jobs and the remark.
	Become(Mode)
	// Resume goes back to the game in progress.
	Resume()
	// Jobs are those of the mode in force.
	Jobs() *Jobs
	// Say returns the words of the player's language.
	Say() *text.Catalog
	// Tell shows a remark for as long as it takes to read. It is a function, so that it follows a change of language.
	Tell(func() Note)
	Sound(sound.Effect)
	// AnimateDeal has the next scene's cards dealt out, in place of gliding to where they belong.
	AnimateDeal()
}

// Mention tells a remark that is one message.
func Mention(h Host, words text.ID, buttons ...Button) {
	h.Tell(func() Note { return Note{Words: h.Say().Get(words), Buttons: buttons} })
}

// Home is the game in progress as the stage sees it. It waits under every other mode.
type Home interface {
	Game() *game.Game
	// Resume puts the right mode for it in force.
	Resume()
	// WaysOn returns the commands that lead on from it.
	WaysOn() Commands
	// Complete adds to a scene what it shows in every mode, such as the bank.
	Complete(*Scene)
	// Follow is told of each scene that is drawn.
	Follow(Scene)
	RunClock(runs bool)
}

// View is the window as the stage sees it.
type View interface {
	Draw(Scene)
	Sound(sound.Effect)
	// CloseDialogs uncovers the table, since what was asked for in a dialog is happening.
	CloseDialogs()
	// Copy puts text on the clipboard, or tells the player that it could not.
	Copy(string) (copied bool)
}

// noView stands in for the window until the first frame.
type noView struct{}

func (noView) Draw(Scene)         {}
func (noView) Sound(sound.Effect) {}
func (noView) CloseDialogs()      {}
func (noView) Copy(string) bool   { return false }
