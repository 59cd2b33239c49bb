package exchange

import "harpan/ui/internal/pages"

// History opens the past games.
func (x *Exchange) History() {
	x.Pages.History(pages.PastGameActions{Review: x.Play.ReviewGame, Again: x.Play.PlayAgain, Failed: x.CannotOpen})
}

// Statistics opens the statistics, from which the player's data goes out and comes in.
func (x *Exchange) Statistics() { x.Pages.Statistics(x.dataActions()) }
