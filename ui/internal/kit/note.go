package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/layout"
)

// Offer is something that a note lets the player do.
type Offer struct {
	Label string
	Do    func()
}

// Note is a few words on the table, perhaps with buttons. Presses go through
// everything but the buttons, so that it never stands in the way of play.
type Note struct {
	// Box is the object to show.
	Box *fyne.Container
	// Steady notes keep their width, so that a button stays under the finger as the words change.
	Steady bool
	// Guard is raised whenever the note gets other buttons.
	Guard

	paper *Backdrop
	words *Text
	links []*Button
	onKey func(*fyne.KeyEvent)
}

// NewNote returns a hidden note. Tab reaches its buttons, which pass the keys that they do not use to onKey.
func NewNote(onKey func(*fyne.KeyEvent)) *Note {
	n := &Note{onKey: onKey, Box: Arranged(fyne.Size{}, nil), paper: NewBackdrop(theme.ColorNameBackground, 12), words: Body("")}
	n.Box.Hidden = true
	return n
}

// Set gives the note its words and buttons.
func (n *Note) Set(words string, offers ...Offer) {
	n.words.Set(words)
	if !slices.EqualFunc(n.links, offers, func(b *Button, o Offer) bool { return b.Label == o.Label }) {
		n.raise()
	}
	n.Box.Objects, n.links = []fyne.CanvasObject{n.paper, n.words}, nil
	for _, offer := range offers {
		link := NewButton(offer.Label, Link, offer.Do)
		link.join(n, nil)
		n.Box.Objects, n.links = append(n.Box.Objects, link), append(n.links, link)
	}
}

// Holds reports whether a widget is one of the note's buttons.
func (n *Note) Holds(f fyne.Focusable) bool {
	b, ok := f.(*Button)
	return ok && slices.Contains(n.links, b)
}

// TypedKey passes a key on.
func (n *Note) TypedKey(e *fyne.KeyEvent) { n.onKey(e) }

func (*Note) reveal(fyne.CanvasObject) {}
func (*Note) relayout()                {}

// Fit lays the note out within a width, and returns the size that it needs. The buttons
// stand beside the words where there is room, and otherwise under them, in as many rows as it takes.
func (n *Note) Fit(widest float32) layout.Size {
	padX, padY := Room(14), Room(9)
	var links layout.Size
	for _, link := range n.links {
		links = layout.Size{W: links.W + link.Need().W, H: Touch()}
	}
	words := layout.Rect{X: padX, Y: padY, W: min(n.words.Unwrapped(), widest-2*padX)}
	words.H = HeightFor(n.words, words.W)
	n.paper.Radius = Room(12)
	size := layout.Size{W: words.W + 2*padX + links.W, H: max(words.H+2*padY, links.H)}
	beside := !n.Steady && size.W <= widest+0.5
	if n.Steady {
		size.W = widest
	}
	row := Grid(len(n.links), 0, objects(n.links)...)
	links.W = min(links.W, widest)
	switch {
	case beside:
		words.Y = (size.H - words.H) / 2
	case len(n.links) > 0:
		if !n.Steady {
			size.W = max(words.W+2*padX, links.W)
		}
		links.H = HeightFor(row, links.W)
		size.H = words.Bottom() + links.H
		if links.H <= Touch() { // the targets reach up into the words, so that the note hides fewer cards
			size.H -= (Touch()-LineHeight(theme.SizeNameText))/2 - Close/2
		}
	}
	Place(n.words, words)
	row.Resize(fyne.NewSize(links.W, links.H))
	for _, link := range n.links {
		link.Move(link.Position().AddXY(size.W-links.W, size.H-links.H))
	}
	Place(n.paper, layout.RectAt(layout.Point{}, size))
	return size
}

// Narrowest returns the least width to give Fit, below which a word would be broken.
func (n *Note) Narrowest() float32 {
	width := n.words.Narrowest() + 2*Room(14)
	for _, link := range n.links {
		width = max(width, link.words.Narrowest()+Room(buttonPadding))
	}
	return width
}
