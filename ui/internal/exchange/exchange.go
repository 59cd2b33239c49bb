// Package exchange carries games and the player's data out and in, by the clipboard and by files.
package exchange

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/ui/internal/pages"
)

// Exchange needs all its exported fields. Its methods are for the main thread.
type Exchange struct {
	Window    fyne.Window
	Clipboard fyne.Clipboard
	Pages     *pages.Pages
	Games     Games
	Screen    Screen
	// Rules returns those for a deal that brings none of its own.
	Rules func() game.Rules
	// OpenStatistics shows them anew, after the data has changed.
	OpenStatistics func()
	// Locale is the system's, such as "sv-SE".
	Locale string
}

// Games is the table as the exchange sees it.
type Games interface {
	// Shown returns the game to copy or save.
	Shown() game.Record
	// Open puts a game on the table, unless it breaks the rules.
	Open(game.Record) error
}

// Screen is what the exchange may show outside its dialogs.
type Screen interface {
	Remark(words string)
	Redraw()
}
