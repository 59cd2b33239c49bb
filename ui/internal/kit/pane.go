package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/layout"
)

// Pane makes a button of any content in a scroll outside the dialogs. Like a [Tool] it never takes the focus.
type Pane struct {
	widget.BaseWidget
	pressable

	name    string
	content fyne.CanvasObject
}

// NewPane returns a pane with a name for screen readers. onTap is told how far down it was pressed.
func NewPane(name string, content fyne.CanvasObject, within *container.Scroll, onTap func(y float32)) *Pane {
	p := &Pane{name: name, content: content}
	p.ExtendBaseWidget(p)
	p.init(p, func() { onTap(p.pressedAt.Y) })
	p.scroll, _ = fyne.CanvasObject(within).(fyne.Draggable) // only on phones
	return p
}

// AccessibilityLabel implements fyne.Accessible.
func (p *Pane) AccessibilityLabel() string { return p.name }

// AccessibilityRole implements fyne.Accessible.
func (*Pane) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// CreateRenderer implements fyne.Widget.
func (p *Pane) CreateRenderer() fyne.WidgetRenderer {
	layer := &canvas.Rectangle{}
	var height float32
	least := func() fyne.Size { return fyne.NewSize(0, max(layout.TouchSize, height)) }
	return NewRenderer(p, least, func(size fyne.Size) {
		if size.Width <= 0 {
			return
		}
		p.shade(layer)
		layer.CornerRadius = Room(Close)
		layer.Resize(size)
		height = HeightFor(p.content, size.Width)
		p.content.Resize(fyne.NewSize(size.Width, max(height, size.Height)))
	}, layer, p.content)
}
