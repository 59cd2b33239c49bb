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

const (
	barThickness  = 56
	statusHeight  = 54
	wideButton    = 76
	wideBarMargin = 8
	panelWidth    = 5 * TouchSize
	widePanel     = 720
)

// Options are the choices that shape the screen.
type Options struct {
	LeftHanded    bool
	StockAtBottom bool
	LargeIndex    bool // large-index faces even on large cards
	Fan           bool // the waste shows three cards
	Revealed      bool // face-down cards show their faces, and get the room for it
	// Buttons is the number of buttons in the toolbar.
	Buttons int
	// Panel is the height of a panel that stands in for the toolbar, or 0.
	Panel float32
}

// Screen says where everything goes.
type Screen struct {
	Shape   Shape
	Toolbar Rect // or the panel
	Status  Rect
	// Overflow holds the one button that the toolbar has no room for; it is empty if all fit.
	Overflow Rect
	Table    Table
}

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

// PanelWidth returns the width that a panel gets on a screen of that size.
func PanelWidth(size Size) float32 {
	if ShapeOf(size) == Landscape {
		return panelWidth
	}
	return min(size.W, widePanel)
}

// NewScreen lays out a window.
func NewScreen(size Size, o Options) Screen {
	s := Screen{Shape: ShapeOf(size)}
	all := RectAt(Point{}, size)
	switch {
	case s.Shape == Landscape:
		s.landscape(all, o)
	case o.Panel > 0:
		if size.W > widePanel {
			all.H -= wideBarMargin
		}
		o.StockAtBottom = false // it takes no taps here, and height is short
		var rest Rect
		s.Toolbar, rest = all.cutBottom(o.Panel)
		s.Toolbar.W = PanelWidth(size)
		s.Toolbar.X = (size.W - s.Toolbar.W) / 2
		s.Table = rowTable(rest, o)
	case s.Shape == Portrait:
		s.portrait(all, o)
	default:
		s.wide(all, o)
	}
	return s
}

func (s *Screen) wide(all Rect, o Options) {
	row, rest := all.cutBottom(barThickness + 2*wideBarMargin)
	s.Table = rowTable(rest, o)
	// The row keeps to the cards' width, so that it stays near them on a very wide screen.
	const statusWidth = 300
	bar := min(float32(o.Buttons)*wideButton, all.W-2*wideBarMargin-statusWidth)
	row = row.Grown(-wideBarMargin)
	width := min(row.W, max(s.Table.Columns().W, bar+statusWidth))
	row.X, row.W = (all.W-width)/2, width
	s.Toolbar, row = row.cutSide(bar, o.LeftHanded)
	s.Status, _ = row.cutSide(min(row.W-wideBarMargin, statusWidth+40), !o.LeftHanded)
}

func (s *Screen) portrait(all Rect, o Options) {
	s.Toolbar, all = all.cutBottom(barThickness)
	s.Status, all = all.cutTop(statusHeight)
	if all.W < float32(o.Buttons)*TouchSize {
		s.Overflow, s.Status = s.Status.cutSide(TouchSize, o.LeftHanded)
	}
	s.Table = rowTable(all, o)
}

func (s *Screen) landscape(all Rect, o Options) {
	thickness := float32(barThickness)
	if o.Panel > 0 {
		thickness = panelWidth
	}
	s.Toolbar, all = all.cutSide(thickness, o.LeftHanded)
	s.Table, s.Status, s.Overflow = sideTable(all, o, o.Panel == 0 && all.H < float32(o.Buttons)*TouchSize)
}
