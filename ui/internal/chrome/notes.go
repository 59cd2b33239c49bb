// Package chrome is what surrounds the cards: the figures, the signs, the toolbar and the notes.
package chrome

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// Listener gets what the player does with the notes.
type Listener struct {
	Press func(play.Place, text.ID)
	// More is given the buttons that a note had no room for.
	More func(play.Place, []play.Button)
	// Tap and Key get what no button has a use for.
	Tap func()
	Key func(*fyne.KeyEvent)
}

// Notes are the messages that lie on the table, and the strip of the seen stock.
type Notes struct {
	// Box is the object to show.
	Box *fyne.Container

	canvas fyne.Canvas
	press  func(play.Place, text.ID)
	notes  [play.Places]*kit.Note
	shown  [play.Places]play.Note

	strip        fyne.CanvasObject
	fitStrip     layout.Fit
	stripChanged bool
	stripShield  *kit.Shield
	// given is what the table has given up for the series of notes that is showing.
	given layout.Given
}

// NewNotes returns notes that have yet to be shown.
func NewNotes(c fyne.Canvas, guard kit.Guard, on Listener) *Notes {
	n := &Notes{Box: kit.Arranged(fyne.Size{}, nil), canvas: c, press: on.Press, stripShield: kit.NewShield(on.Tap)}
	for place := range play.Places {
		more := func(hidden int) { on.More(place, n.shown[place].Buttons[:hidden]) }
		n.notes[place] = kit.NewNote(kit.NoteHandlers{Key: on.Key, Tap: on.Tap, More: more})
		n.notes[place].Guard = guard
	}
	return n
}

// SetStrip gives the strip and what lays it out, or nil for none. It belongs before Show.
func (n *Notes) SetStrip(strip fyne.CanvasObject, fit layout.Fit) {
	n.stripChanged = n.stripChanged || strip != n.strip
	n.strip, n.fitStrip = strip, fit
}

// Show takes a scene's notes, and reports whether anything has changed, in which case Place must follow.
func (n *Notes) Show(say *text.Catalog, s play.Scene) (changed bool) {
	changed, n.stripChanged = n.stripChanged, false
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
		saying := kit.Saying{Title: note.Title, Words: note.Words, More: say.Get("button.more"), Steady: note.Steady}
		for _, b := range note.Buttons {
			saying.Offers = append(saying.Offers, kit.Offer{Label: say.Get(b.Label), Do: func() { n.press(place, b.Label) }})
		}
		paper.Set(saying)
	}
	return changed
}

// Showing reports whether anything lies on the table, which must then be placed anew for each position.
func (n *Notes) Showing() bool { return len(n.Box.Objects) > 0 }

// Forget lets the table start afresh in giving way, as it should at another size.
func (n *Notes) Forget() { n.given = layout.Given{} }

// Place gives each note a place that hides no card, and returns the screen as it then is.
// The table gives way to the prompt. The others take free room or, failing that, the prompt's place while they last.
func (n *Notes) Place(plain layout.Screen, p game.Position) layout.Screen {
	needs := layout.Needs{Strip: n.fitStrip}
	if n.shown[play.PromptPlace].Steady {
		needs.AtLeast = n.given
	}
	screen, places := plain.MakeRoom(p, needs), map[play.Place]layout.Rect{}
	for place := range play.Places {
		if n.shown[place].Words == "" {
			continue
		}
		fit := n.notes[place].Fit
		if place != play.PromptPlace {
			if made, room, found := screen.FreeRoom(p, fit); found {
				screen, places[place] = made, room
				continue
			}
		}
		needs.Note = larger(needs.Note, fit)
		screen = plain.MakeRoom(p, needs)
		places = map[play.Place]layout.Rect{place: screen.Note}
	}
	n.given = layout.Given{}
	if n.shown[play.PromptPlace].Steady {
		n.given = screen.Given
	}
	n.show(places, screen.Strip)
	return screen
}

// larger returns what has room for either of two notes. The first may be nil.
func larger(first, second layout.Fit) layout.Fit {
	if first == nil {
		return second
	}
	return func(widest float32) layout.Size {
		a, b := first(widest), second(widest)
		return layout.Size{W: max(a.W, b.W), H: max(a.H, b.H)}
	}
}

func (n *Notes) show(places map[play.Place]layout.Rect, strip layout.Rect) {
	n.Box.Objects = nil
	if n.strip != nil {
		n.fitStrip(strip.W)
		kit.Place(n.strip, strip)
		kit.Place(n.stripShield, strip)
		n.Box.Objects = append(n.Box.Objects, n.stripShield, n.strip)
	}
	for place := range play.Places {
		paper := n.notes[place]
		room, showing := places[place]
		kit.SetVisible(paper.Box, showing)
		if showing {
			paper.Place(room)
			n.Box.Objects = append(n.Box.Objects, paper.Box)
		}
	}
}

// At returns the object of the note in a place.
func (n *Notes) At(place play.Place) fyne.CanvasObject { return n.notes[place].Box }
