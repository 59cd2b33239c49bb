package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Offer is something that a note lets the player do.
type Offer struct {
	Label string
	Do    func()
}

// Saying is what a note holds.
type Saying struct {
	// Title, unless empty, stands over the words, and makes the last offer stand out.
	Title, Words string
	// Offers have the main one last. Of three or more, the first ones go behind More when the row is full.
	Offers []Offer
	More   string
	// Steady notes keep their width, so that a button stays under the finger as the words change.
	Steady bool
}

// NoteHandlers get what a note has no use for itself.
type NoteHandlers struct {
	Key func(*fyne.KeyEvent)
	// Tap is a tap beside the buttons, which never reaches what lies under the note.
	Tap func()
	// More is told how many of the first offers have no button.
	More func(hidden int)
}

// Note is a few words on the table, perhaps with buttons. It is dark in every theme, so as not to look like a card.
type Note struct {
	// Box is the object to show.
	Box *fyne.Container
	// Guard is raised whenever the note gets other buttons.
	Guard

	on           NoteHandlers
	steady       bool
	ground       *Backdrop
	shield       *Shield
	title, words *Text
	passage      *fyne.Container
	scroll       *container.Scroll // for words that the screen has no room for
	buttons      []*Button
	more         *Button
	hidden       int
}

// NewNote returns a hidden note. Tab reaches its buttons.
func NewNote(on NoteHandlers) *Note {
	n := &Note{
		on: on, Box: Arranged(fyne.Size{}, nil), ground: NewBackdrop(look.NoteGround, 0), shield: NewShield(on.Tap),
		title: Strong("").Inked(look.OnFelt), words: Body("").Inked(look.OnFelt),
	}
	n.passage = Column(0, n.title, n.words)
	n.scroll = container.NewVScroll(n.passage)
	n.Box.Hidden = true
	return n
}

// Set gives the note its words and buttons. Place must follow.
func (n *Note) Set(s Saying) {
	n.steady, n.title.Hidden = s.Steady, s.Title == ""
	n.title.Set(s.Title)
	n.words.Set(s.Words)
	n.scroll.Offset = fyne.Position{}
	if !slices.EqualFunc(n.buttons, s.Offers, func(b *Button, o Offer) bool { return b.Label == o.Label }) {
		n.raise()
	}
	n.buttons, n.more = nil, n.button(Offer{s.More, func() { n.on.More(n.hidden) }})
	for _, offer := range s.Offers {
		n.buttons = append(n.buttons, n.button(offer))
	}
	if last := len(n.buttons) - 1; last >= 0 && s.Title != "" {
		n.buttons[last].Emphasis = MainOnNote
	}
}

func (n *Note) button(o Offer) *Button {
	b := NewButton(o.Label, OnNote, o.Do)
	b.join(n, nil)
	return b
}

// Holds reports whether a widget is one of the note's buttons.
func (n *Note) Holds(f fyne.Focusable) bool {
	b, ok := f.(*Button)
	return ok && (b == n.more || slices.Contains(n.buttons, b))
}

// TypedKey passes a key on.
func (n *Note) TypedKey(e *fyne.KeyEvent) { n.on.Key(e) }

// takesPresses makes an ending wait for a pause in the taps. It comes by itself while the
// player taps through the stock, and where room is short its buttons take the stock's place.
func (n *Note) takesPresses() bool {
	takes := n.Guard.takesPresses()
	if !takes && !n.title.Hidden {
		n.raise()
	}
	return takes
}

func (*Note) reveal(fyne.CanvasObject) {}
func (*Note) relayout()                {}

// notePlan says where a note's parts go.
type notePlan struct {
	size       layout.Size
	words, row layout.Rect
	buttons    []*Button
	hidden     int
}

// Fit returns the size that the note needs within a width.
func (n *Note) Fit(widest float32) layout.Size { return n.plan(widest).size }

// Place shows the note in a place that Fit has measured. If that is too low, the words scroll.
func (n *Note) Place(place layout.Rect) {
	p := n.plan(place.W)
	lacking := p.size.H - place.H
	p.words.H -= max(0, lacking)
	p.row = p.row.Moved(layout.Point{X: place.W - p.size.W, Y: -lacking})
	var words fyne.CanvasObject = n.passage
	if lacking > 0.5 {
		words = n.scroll
	}
	n.hidden, n.ground.Radius = p.hidden, Room(cornerRadius)
	n.Box.Objects = slices.Concat([]fyne.CanvasObject{n.ground, n.shield, words}, objects(p.buttons))
	Place(n.Box, place)
	Place(n.ground, layout.Rect{W: place.W, H: place.H})
	Place(n.shield, layout.Rect{W: place.W, H: place.H})
	n.passage.Move(fyne.Position{})
	HeightFor(n.passage, p.words.W)
	Place(words, p.words)
	buttonRow(p.buttons).Resize(fyne.NewSize(p.row.W, p.row.H))
	for _, b := range p.buttons {
		b.Move(b.Position().AddXY(p.row.X, p.row.Y))
	}
	n.Box.Refresh()
}

// plan puts the buttons under the words, or beside them if that makes a clearly lower note.
func (n *Note) plan(widest float32) notePlan {
	padX, padY, edge := Room(12), Room(6), float32(0)
	if !n.title.Hidden {
		edge = Room(Close) // around the button that is filled
	}
	widest = max(widest, n.narrowest()+2*padX)
	unwrapped := max(n.title.Unwrapped(), n.words.Unwrapped())
	wordsIn := func(width float32) layout.Rect {
		width = min(width, unwrapped)
		return layout.Rect{X: padX, Y: padY, W: width, H: HeightFor(n.passage, width)}
	}
	var p notePlan
	p.buttons, p.hidden = n.fold(widest - 2*edge)
	p.words, p.row.W = wordsIn(widest-2*padX), min(rowWidth(p.buttons), widest-2*edge)
	p.size = layout.Size{W: max(p.words.W+2*padX, p.row.W+2*edge), H: p.words.Bottom() + padY}
	if len(p.buttons) > 0 {
		p.row.H = HeightFor(buttonRow(p.buttons), p.row.W)
		p.size.H = p.words.Bottom() + p.row.H + 2*edge
		if edge == 0 && p.row.H <= Touch() { // the bare targets reach up into the words
			p.size.H -= (Touch()-LineHeight(theme.SizeNameText))/2 - Close/2
		}
		if room := widest - p.row.W - edge - padX; room >= max(n.narrowest(), min(unwrapped, widest/2))-0.5 {
			beside := wordsIn(room + 0.5)
			if height := max(beside.H+2*padY, p.row.H+2*edge); height <= p.size.H-LineHeight(theme.SizeNameText)/2 {
				beside.Y = (height - beside.H) / 2
				p.words, p.size = beside, layout.Size{W: min(widest, beside.Right()+padX+p.row.W+edge), H: height}
			}
		}
	}
	if n.steady || widest-p.size.W < Touch() { // nearly as wide as the columns would look askew
		p.size.W = widest
	}
	p.row.X, p.row.Y = p.size.W-edge-p.row.W, p.size.H-edge-p.row.H
	return p
}

// fold returns the buttons that one row has room for, and how many offers are left for More.
func (n *Note) fold(width float32) (row []*Button, hidden int) {
	const neverFolded, most = 2, 4
	if count := len(n.buttons); count <= neverFolded || count <= most && tightRowWidth(n.buttons) <= width {
		return n.buttons, 0
	}
	for hidden = max(2, len(n.buttons)-most); ; hidden++ {
		row = append([]*Button{n.more}, n.buttons[hidden:]...)
		if len(row) == neverFolded || tightRowWidth(row) <= width+0.5 {
			return row, hidden
		}
	}
}

func buttonRow(buttons []*Button) *fyne.Container {
	var shares []float32
	for _, b := range buttons {
		shares = append(shares, b.Need().W)
	}
	return Table(shares, 0, objects(buttons)...)
}

func rowWidth(buttons []*Button) (width float32) {
	for _, b := range buttons {
		width += b.Need().W
	}
	return width
}

// tightRowWidth is that of buttons whose padding has given way.
func tightRowWidth(buttons []*Button) (width float32) {
	for _, b := range buttons {
		width += (b.Need().W + b.Narrowest()) / 2
	}
	return width
}

// narrowest returns the width of the longest word. A path has to break somewhere.
func (n *Note) narrowest() float32 {
	width := max(n.title.Narrowest(), n.words.Narrowest())
	for _, b := range n.buttons {
		width = max(width, b.words.Narrowest())
	}
	return min(width, look.Current().Words(longestWord))
}

const longestWord = 160
