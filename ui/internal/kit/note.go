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

// Fit lays the note out within a width, and returns its size. The buttons
// stand beside the words where there is room, and otherwise under them.
func (n *Note) Fit(widest float32) layout.Size {
	const padX, padY = 14, 9
	var linksWidth, linksHeight float32
	for _, link := range n.links {
		linksWidth, linksHeight = linksWidth+link.MinSize().Width, layout.TouchSize
	}
	words := layout.Rect{X: padX, Y: padY, W: min(n.words.Unwrapped(), widest-2*padX)}
	words.H = HeightFor(n.words, words.W)
	size := layout.Size{W: words.W + 2*padX + linksWidth, H: max(words.H+2*padY, linksHeight)}
	switch {
	case n.Steady:
		size = layout.Size{W: widest, H: words.Bottom() + linksHeight}
	case size.W <= widest:
		words.Y = (size.H - words.H) / 2
	default:
		size = layout.Size{W: min(widest, max(words.W+2*padX, linksWidth)), H: words.Bottom() + linksHeight}
	}
	Place(n.words, words)
	squeeze := min(1, size.W/max(1, linksWidth))
	x := size.W - linksWidth*squeeze
	for _, link := range n.links {
		Place(link, layout.Rect{X: x, Y: size.H - linksHeight, W: link.MinSize().Width * squeeze, H: linksHeight})
		x += link.Size().Width
	}
	Place(n.paper, layout.RectAt(layout.Point{}, size))
	return size
}
