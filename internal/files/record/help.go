package record

import (
	"harpan/game"
	"harpan/internal/files/facts"
)

// Help is a set of the things that made a game easier. It is the one place that says whether a game was helped.
type Help uint8

// The kinds of help. The first four are stored by number in rival-help, so their values may never change.
const (
	Undo Help = 1 << iota
	Hints
	// Checks is always-check: being told all along whether the game can still be won.
	Checks
	// Practice is a game that did not count: the deal was known, or the adviser played.
	Practice
	// CutShort is a game that has the fact [EndedByHelp].
	CutShort
)

// EndedByHelp marks a game that was counted as it stood because the player asked for help. That is not giving up.
var EndedByHelp = facts.Flag("ended-by-help")

// HelpOf returns the help that a game had.
func HelpOf(f game.Facts) (help Help) {
	for i, used := range [...]bool{f.UsedUndo, f.UsedHints, f.Watched, f.Practice, EndedByHelp.Of(f)} {
		if used {
			help |= 1 << i
		}
	}
	return help
}

// Any reports whether anything but skill shaped the game. One that was cut short had fewer chances to go wrong.
func (h Help) Any() bool { return h != 0 }

// DuringPlay leaves out the help that ended the game. That came after the last move, and so did nothing for the result.
func (h Help) DuringPlay() Help { return h &^ CutShort }
