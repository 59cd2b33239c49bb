// Package exchange carries games and the player's data out and in, by the clipboard and by files.
package exchange

import (
	"fyne.io/fyne/v2"

	"harpan/ui/internal/pages"
	"harpan/ui/internal/play"
)

// Exchange needs all its exported fields. Its methods are for the main thread.
type Exchange struct {
	Window    fyne.Window
	Clipboard fyne.Clipboard
	Pages     *pages.Pages
	Play      *play.Controller
	// Locale is the system's, such as "sv-SE".
	Locale string

	fileJobs map[*fileJob]bool
}
