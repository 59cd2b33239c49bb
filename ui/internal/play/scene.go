package play

import (
	"slices"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// Scene is all that the window shows, and all that the player can do there.
type Scene struct {
	// Game is the game whose cards are on the table.
	Game *game.Game
	// Aside says that it is not the game in progress, which waits.
	Aside bool
	// Deals changes whenever the cards are dealt anew.
	Deals    int
	Pointing layout.Pointing
	// Celebrating asks for the cascade, and for [Controller.Interrupt] at its end.
	Celebrating bool
	// Review, unless nil, has its panel in the place of the toolbar and the figures.
	Review *review.Review
	// Dialog, unless nil, covers the table. Closing it is told to [Controller.Dismiss].
	Dialog Dialog

	// Prompt is what the mode says. A Remark passes, and a Notice is about the files.
	// None of them ever takes another's place.
	Prompt, Remark, Notice Note

	// Bank includes a counted game that has begun.
	Bank store.Kronor
	// Verdict says whether the game can be won, for a player who keeps that always on.
	Verdict string
	// ToBeat names the friend's result that the game is played against, if there is one.
	ToBeat string

	clockRuns bool
	commands  commands
	// Each of these is nil where the mode has no use for it.
	try       func(game.Move)
	retract   func() bool
	seek      func(moveCount int)
	back      func() // Esc, or Android's Back
	putAway   func() // the prompt was tapped, to see the cards under it
	dismiss   func() // the dialog was closed
	interrupt func() // any input at all, which is then spent
}

// Can reports whether a command can be done now.
func (s Scene) Can(c Command) bool { return s.commands[c] != nil }

// TakesMoves reports whether the cards can be played.
func (s Scene) TakesMoves() bool { return s.try != nil }

// RunsByItself reports whether any input would only stop what is going on.
func (s Scene) RunsByItself() bool { return s.interrupt != nil }

// Dialog is a pointer to what a mode shows in a dialog, such as a [*Question]. Another pointer is another dialog.
type Dialog interface{ isDialog() }

// Command is something that the toolbar, a menu, a panel or a key can ask for. It is named by its label.
type Command text.ID

// The commands that several modes have.
const (
	Draw    Command = "action.draw"
	AllUp   Command = "action.all_up"
	Undo    Command = "action.undo"
	Redo    Command = "action.redo"
	Hint    Command = "action.hint"
	NewDeal Command = "action.new"
	Restart Command = "action.restart"
	CanWin  Command = "action.can_win"
	Watch   Command = "action.watch"
	Review  Command = "action.review"
)

type commands map[Command]func()

// offer adds a command if it is possible.
func (all commands) offer(c Command, possible bool, do func()) {
	if possible {
		all[c] = do
	}
}

// Note is a few words on the table, perhaps with buttons. Without words it is not shown.
type Note struct {
	Words   string
	Buttons []Button
	// About is what the words should stand near. A note about nothing keeps one place.
	About layout.Pointing
	// Steady notes are one in a series, whose buttons stay under the finger.
	Steady bool
}

// Button is something that a note lets the player do, through [Controller.Press].
type Button struct {
	Label text.ID
	do    func()
}

// Place is one of the three places for notes.
type Place uint8

// The places, in the order in which they are given room.
const (
	PromptPlace Place = iota
	NoticePlace
	RemarkPlace
	Places
)

// Note returns the note in a place.
func (s Scene) Note(p Place) Note { return [Places]Note{s.Prompt, s.Notice, s.Remark}[p] }

// Same reports whether two notes look alike.
func (n Note) Same(other Note) bool {
	return n.Words == other.Words && n.Steady == other.Steady &&
		slices.EqualFunc(n.Buttons, other.Buttons, func(a, b Button) bool { return a.Label == b.Label })
}

func (c *Controller) note(words text.ID, buttons ...Button) Note {
	return Note{Words: c.say.Get(words), Buttons: buttons}
}

// Scene returns the mode's scene, with what lies over every mode.
func (c *Controller) Scene() Scene {
	s := c.mode.scene(c)
	s.Aside = s.Game != nil
	if !s.Aside {
		s.Game, s.ToBeat = c.Game(), c.toBeat(c.Game())
	}
	s.Deals, s.Bank = c.deals, c.store.Bank()
	if g := c.Game(); c.session.Counts() && g.Rules().Scoring == game.Vegas {
		s.Bank += store.Kronor(g.Position().Score())
	}
	if c.remark.note != nil {
		s.Remark = c.remark.note()
	}
	if len(c.notices) > 0 {
		s.Notice = c.notices[0].note()
	}
	return s
}
