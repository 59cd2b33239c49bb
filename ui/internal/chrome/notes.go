// Package chrome is what surrounds the cards: the figures, the toolbar and the notes.
package chrome

import (
	"slices"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// Notes are the messages that lie on the table.
type Notes struct {
	// Box is the object to show.
	Box *fyne.Container

	canvas fyne.Canvas
	press  func(play.Place, text.ID)
	notes  [play.Places]*kit.Note
	shown  [play.Places]play.Note
}

// NewNotes returns notes whose buttons call press, and pass the keys that they do not use to onKey.
func NewNotes(c fyne.Canvas, guard kit.Guard, press func(play.Place, text.ID), onKey func(*fyne.KeyEvent)) *Notes {
	n := &Notes{Box: kit.Arranged(fyne.Size{}, nil), canvas: c, press: press}
	for place := range play.Places {
		n.notes[place] = kit.NewNote(onKey)
		n.notes[place].Guard = guard
		n.Box.Objects = append(n.Box.Objects, n.notes[place].Box)
	}
	return n
}

// Show takes a scene's notes, and reports whether any has changed, in which case Place must follow.
func (n *Notes) Show(say *text.Catalog, s play.Scene) (changed bool) {
	for place := range play.Places {
		note, was, paper := s.Note(place), n.shown[place], n.notes[place]
		n.shown[place] = note
		if note.Same(was) {
			continue
		}
		changed = true
		if paper.Holds(n.canvas.Focused()) {
			n.canvas.Unfocus()
		}
		var offers []kit.Offer
		for _, b := range note.Buttons {
			offers = append(offers, kit.Offer{Label: say.Get(b.Label), Do: func() { n.press(place, b.Label) }})
		}
		paper.Steady = note.Steady
		paper.Set(note.Words, offers...)
		kit.SetVisible(paper.Box, note.Words != "")
	}
	return changed
}

// Place puts each note near what it is about, and keeps it off what is taken and off the others.
func (n *Notes) Place(a *layout.Arrangement, taken ...layout.Rect) {
	taken = slices.Clone(taken)
	for place, paper := range n.notes {
		note := n.shown[place]
		if note.Words == "" {
			continue
		}
		if note.Steady {
			note.About = layout.Pointing{}
		}
		box := a.NoteBy(note.About, func(widest float32) layout.Size { return paper.Fit(max(widest, paper.Narrowest())) }, taken...)
		kit.Place(paper.Box, box)
		paper.Box.Refresh()
		taken = append(taken, box)
	}
}

// PromptCovers reports whether the prompt lies over a point.
func (n *Notes) PromptCovers(at layout.Point) bool {
	box := n.At(play.PromptPlace)
	return box.Visible() && layout.RectAt(layout.Point(box.Position()), layout.Size{W: box.Size().Width, H: box.Size().Height}).Distance(at) == 0
}

// At returns the object of the note in a place.
func (n *Notes) At(place play.Place) fyne.CanvasObject { return n.notes[place].Box }
