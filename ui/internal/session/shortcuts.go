package session

import "harpan/internal/shortcuts"

// The window's shortcuts.
var (
	AllUp     = shortcuts.AllUp
	SafeMoves = shortcuts.SafeMoves
	AllFaceUp = shortcuts.AllFaceUp
	Finish    = shortcuts.Finish
	BestPlace = shortcuts.BestPlace
)
