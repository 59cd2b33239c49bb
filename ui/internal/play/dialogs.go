package play

import (
	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/text"
)

// Dialog is a pointer to what a mode shows in a dialog. Another pointer is another dialog.
// Package pages has a page for each type.
type Dialog interface{ isDialog() }

// Question asks before something costs the player a game. Yes is [Confirm].
type Question struct {
	Title, Yes text.ID
	// No is empty if there is nothing to choose.
	No text.ID
	// Result, unless nil, is what the game comes to in Vegas.
	Result *game.Score
	// Words are its paragraphs.
	Words []string
	// YesIsDefault says that yes is the likelier answer, and that Enter gives it.
	YesIsDefault bool
}

// Result is the dialog for a game that has been won.
type Result struct{ Game *game.Game }

// Comparison is the dialog with a finished game beside a friend's result.
type Comparison struct {
	Mine   *game.Game
	Theirs record.Result
	// Offer is the one thing to do apart from closing: [Review] a game just left, or [Retry] an old one.
	Offer Command
}

// Welcome is the dialog of a first start. It may change the draw.
type Welcome struct{ _ byte } // a size gives each its own address

func (*Question) isDialog()   {}
func (*Result) isDialog()     {}
func (*Comparison) isDialog() {}
func (*Welcome) isDialog()    {}
