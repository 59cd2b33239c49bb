package play

import (
	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/review"
	"harpan/ui/internal/seenstock"
)

// Scene is all that the window shows, and all that the player can do there.
type Scene struct {
	// Game is the game whose cards are on the table. A mode that leaves it nil shows the game in progress.
	Game *game.Game
	// Aside says that it is not the game in progress, which waits.
	Aside bool
	// Task, unless empty, names the puzzle or exercise on the table. Its deal is not to be told, copied or saved.
	Task string
	// Deals changes whenever the cards are dealt anew.
	Deals    int
	Pointing layout.Pointing
	// Stock, unless nil, is the strip of the seen stock.
	Stock *seenstock.Strip
	// Concealed are cards to draw as question marks where they lie face up.
	Concealed []game.Card
	// Celebrating asks for the cascade, and for [Input.Interrupt] at its end.
	Celebrating bool
	// Review, unless nil, has its panel in the place of the toolbar and the figures.
	Review *review.Review
	// Dialog, unless nil, covers the table. Closing it is told to [Input.Dismiss].
	Dialog Dialog

	// Prompt is what the mode says. A Remark passes, and a Notice is about the files.
	// The prompt gives way to the others only while the screen has no room for both.
	Prompt, Remark, Notice Note

	// Bank includes a counted game that has begun.
	Bank store.Kronor
	// Verdict says whether the game can be won, for a player who keeps that always on.
	Verdict string
	// ToBeat names the friend's result that the game is played against, if there is one.
	ToBeat string
	// DailyWaits says that neither of today's deals has been played.
	DailyWaits bool
	// Retry says that the game is practice that can win a day in the calendar.
	Retry bool

	// ClockRuns says that the time counts for the game in progress.
	ClockRuns bool
	// On is for the stage: the window goes through [Input].
	On Handlers
}

// Handlers are what a mode does with the player's input. Each is nil where the mode has no use for it.
type Handlers struct {
	Commands  Commands
	Try       func(game.Move)
	Retract   func() bool
	Go        func(review.Link)
	Back      func() // Esc, or Android's Back
	Dismiss   func() // the dialog was closed
	Interrupt func() // any input at all, which is then spent
}

// Can reports whether a command can be done now.
func (s Scene) Can(c Command) bool { return s.On.Commands[c] != nil }

// TakesMoves reports whether the cards can be played.
func (s Scene) TakesMoves() bool { return s.On.Try != nil }

// RunsByItself reports whether any input would only stop what is going on.
func (s Scene) RunsByItself() bool { return s.On.Interrupt != nil }
