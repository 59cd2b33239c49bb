package play

import (
	"slices"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/text"
)

// Note is a few words on the table, perhaps with buttons. Without words it is not shown.
type Note struct {
	// Title is for an ending, whose main button stands out.
	Title, Words string
	// Buttons have the main one last. Of three or more, the first ones go behind More where room is short.
	Buttons []Button
	// About is what the words speak of, for the mode to point at.
	About layout.Pointing
	// Steady notes are one in a series, whose buttons stay under the finger.
	Steady bool
}

// Button is something that a note lets the player do, through [Input.Press].
type Button struct {
	Label text.ID
	Do    func()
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
	return n.Title == other.Title && n.Words == other.Words && n.Steady == other.Steady &&
		slices.EqualFunc(n.Buttons, other.Buttons, func(a, b Button) bool { return a.Label == b.Label })
}
