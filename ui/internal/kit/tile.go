package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Tile is a button with any picture or words on its face. Its lengths are at the normal scale.
type Tile struct {
	control
	// Fill and Outline are colours of the face, or empty for none.
	Fill, Outline fyne.ThemeColorName
	// Ring, unless empty, is the colour of the keyboard's focus, for a tile that does not lie on the dialog's paper.
	Ring fyne.ThemeColorName
	// Padding is the part of the face around the content.
	Padding fyne.Size
	// LeastWidth keeps a grid from setting too many tiles side by side.
	LeastWidth float32

	name    string
	content fyne.CanvasObject
}

// NewTile returns a raised tile. A screen reader is given the name in place of the content.
func NewTile(name string, content fyne.CanvasObject, onTap func()) *Tile {
	t := &Tile{Fill: theme.ColorNameButton, Padding: fyne.NewSize(2*Close, Close), name: name, content: content}
	t.extend(t, onTap)
	return t
}

// AccessibilityLabel implements fyne.Accessible.
func (t *Tile) AccessibilityLabel() string { return t.name }

// Narrowest implements Narrow.
func (t *Tile) Narrowest() float32 { return look.Current().Words(t.LeastWidth) }

// Refresh implements fyne.CanvasObject.
func (t *Tile) Refresh() {
	t.content.Refresh()
	t.control.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	face, layer := &canvas.Rectangle{}, &canvas.Rectangle{}
	var height float32
	least := func() fyne.Size { return fyne.NewSize(0, max(Touch(), height)) }
	return NewRenderer(t, least, func(size fyne.Size) {
		if size.Width <= 0 {
			return
		}
		box := layout.Rect{W: size.Width, H: size.Height}
		face.FillColor, face.CornerRadius = color.Transparent, Room(cornerRadius)
		if t.Fill != "" {
			face.FillColor = theme.Color(t.Fill)
		}
		if t.Outline != "" {
			face.StrokeColor, face.StrokeWidth = theme.Color(t.Outline), 2
		}
		Place(face, box)
		inner := layout.Rect{X: box.X + Room(t.Padding.Width), W: box.W - 2*Room(t.Padding.Width)}
		inner.H = HeightFor(t.content, inner.W)
		inner.Y, height = (size.Height-inner.H)/2, inner.H+2*Room(t.Padding.Height)
		Place(t.content, inner)
		t.finish(layer, face.Size())
		if t.focused && t.Ring != "" {
			layer.StrokeColor = theme.Color(t.Ring)
		}
	}, face, t.content, layer)
}

// Ended gives the last object the width that it needs, and the first the rest. Both are centred in height.
func Ended(first, last fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &ended{}, Objects: []fyne.CanvasObject{first, last}}
}

type ended struct{ height float32 }

func (e *ended) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	end := layout.Rect{W: objects[1].MinSize().Width}
	if words, ok := objects[1].(*Text); ok {
		end.W = words.Unwrapped()
	}
	rest := layout.Rect{W: size.Width - end.W - Room(Close)}
	end.X, end.H, rest.H = size.Width-end.W, HeightFor(objects[1], end.W), HeightFor(objects[0], rest.W)
	e.height = max(end.H, rest.H)
	end.Y, rest.Y = (e.height-end.H)/2, (e.height-rest.H)/2
	Place(objects[0], rest)
	Place(objects[1], end)
}

func (e *ended) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, e.height) }
