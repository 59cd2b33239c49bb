package layout

// Shape is the kind of layout that a window's size calls for.
type Shape uint8

// The three layouts.
const (
	Wide      Shape = iota // a desktop or a tablet on its side
	Portrait               // figures on top, buttons under the thumb
	Landscape              // a phone on its side: the columns get the whole height
)

// TouchSize is the least width and height of a button.
const TouchSize = 48

// The two sizes of toolbar.
const (
	FewButtons  = 5
	ManyButtons = 7
)

// Room for words of the normal size. It grows with them.
const (
	statusHeight = 60
	statusWidth  = 320
	fewButton    = 68 // the width of a button among few, whose captions are short
	manyButton   = 84
)

const wideBarMargin = 8

// Options are the choices that shape the screen.
type Options struct {
	LeftHanded    bool
	StockAtBottom bool // on an upright screen
	LargeIndex    bool // ranks larger than the cards' size calls for
	Fan           bool // the waste shows three cards
	Revealed      bool // face-down cards show their faces, and get the room for it
	// Text is the scale of all words. Anything under 1 counts as 1.
	Text float32
	// Panel is the thickness of a panel that stands in for the toolbar, or 0.
	// It lies under the cards on an upright screen, and otherwise beside them.
	Panel float32
	// Longest is the most faces that a column will show, where that is known, or 0.
	Longest int
}

// barHeight is that of an icon over its caption.
func (o Options) barHeight() float32 { return 20 + 36*o.Text }

// Screen says where everything goes.
type Screen struct {
	Shape   Shape
	Toolbar Rect // or the panel
	// Buttons is how many buttons the toolbar has room for, with their captions.
	Buttons int
	// Status is the figures' place. It is zero while a note needs the room.
	Status Rect
	Table  Table
	// Note, Strip and Given are set by [Screen.MakeRoom].
	Note, Strip Rect
	Given       Given

	options Options
	atFoot  Rect // all that lies at the foot of the columns
}

// LeastStatusHeight is that of one row of figures over the line with the rules.
func (s Screen) LeastStatusHeight() float32 { return statusHeight * s.options.Text }

// ShapeOf returns the layout that suits a size.
func ShapeOf(size Size) Shape {
	const lowest, narrowest = 520, 700
	switch {
	case size.H < lowest && size.W > size.H*1.25:
		return Landscape
	case size.W < narrowest || size.H > size.W:
		return Portrait
	default:
		return Wide
	}
}

// NewScreen lays out a window.
func NewScreen(size Size, o Options) Screen {
	s := Screen{Shape: ShapeOf(size), Buttons: FewButtons}
	all := RectAt(Point{}, size)
	o.Text = max(1, o.Text)
	// A second row of piles would cost a wide screen a fifth of its cards' size, and under a panel the stock takes no taps.
	o.StockAtBottom = o.StockAtBottom && s.Shape == Portrait && o.Panel == 0
	s.options = o
	switch {
	case s.Shape == Landscape:
		s.landscape(all, o)
	case o.Panel > 0:
		s.panelled(all, o)
	case s.Shape == Portrait || size.W < (FewButtons*fewButton+statusWidth)*o.Text+3*wideBarMargin:
		s.stacked(all, o)
	default:
		s.wide(all, o)
	}
	return s
}

func (s *Screen) panelled(all Rect, o Options) {
	if s.Shape == Portrait {
		s.Toolbar, all = all.cutBottom(o.Panel)
	} else {
		s.Toolbar, all = all.cutSide(o.Panel, o.LeftHanded)
	}
	s.Table = rowTable(all, o)
}

// wide puts the figures and the toolbar side by side under the cards.
func (s *Screen) wide(all Rect, o Options) {
	row, rest := all.cutBottom(statusHeight*o.Text + 1.5*wideBarMargin)
	s.Table = rowTable(rest, o)
	row = Rect{wideBarMargin, row.Y + wideBarMargin/2, row.W - 2*wideBarMargin, statusHeight * o.Text}
	status, bar := statusWidth*o.Text+wideBarMargin, FewButtons*fewButton*o.Text
	if many := ManyButtons * manyButton * o.Text; many+status <= row.W {
		s.Buttons, bar = ManyButtons, many
	}
	// The row keeps to the cards' width, so that it stays near them on a very wide screen.
	width := min(row.W, max(s.Table.Columns().W, bar+status))
	row.X, row.W = (all.W-width)/2, width
	s.Toolbar, row = row.cutSide(bar, o.LeftHanded)
	s.Status, _ = row.cutSide(min(row.W-wideBarMargin, status*1.15), !o.LeftHanded)
}

// stacked puts the figures over the cards, and the toolbar under them.
func (s *Screen) stacked(all Rect, o Options) {
	if all.W >= ManyButtons*manyButton*o.Text {
		s.Buttons = ManyButtons
	}
	s.Toolbar, all = all.cutBottom(o.barHeight())
	s.Status, all = all.cutTop(statusHeight * o.Text)
	s.Table = rowTable(all, o)
}

func (s *Screen) landscape(all Rect, o Options) {
	// With the stock on top the upright cards are at their largest.
	upright := NewScreen(Size{all.H, all.W}, Options{LargeIndex: o.LargeIndex, Text: o.Text}).Table
	thickness := 10 + 48*o.Text
	if o.Panel > 0 {
		thickness = o.Panel
	}
	s.Toolbar, all = all.cutSide(thickness, o.LeftHanded)
	s.Table, s.Status = sideTable(all, o, upright.RankHeight(), o.Panel == 0)
}
