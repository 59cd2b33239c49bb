package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Gaps between things that belong together, and between groups of them, at the normal scale.
const (
	Close float32 = 6
	Apart float32 = 16
)

// Room returns a target's, an icon's or a gap's length at the scale in force.
func Room(units float32) float32 { return look.Current().Room(units) }

// Touch returns the least width and height of a target at the scale in force.
func Touch() float32 { return Room(layout.TouchSize) }

// HeightFor gives an object a width, and returns the height that it then needs.
// Fyne's own layouts do not ask, so wrapped text in them is a frame late.
func HeightFor(o fyne.CanvasObject, width float32) float32 {
	if box, ok := o.(*fyne.Container); ok && box.Size().Width == width && box.Layout != nil {
		box.Layout.Layout(box.Objects, box.Size()) // its content may have changed
	}
	o.Resize(fyne.NewSize(width, o.Size().Height))
	return o.MinSize().Height
}

// Arranged returns a container that a function lays out, and that needs a fixed least size.
func Arranged(least fyne.Size, arrange func(fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	box := container.NewWithoutLayout(objects...)
	box.Layout = arranger{least: least, arrange: arrange}
	return box
}

type arranger struct {
	least   fyne.Size
	arrange func(fyne.Size)
}

func (a arranger) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if a.arrange != nil && size.Width > 0 {
		a.arrange(size)
	}
}

func (a arranger) MinSize([]fyne.CanvasObject) fyne.Size { return a.least }

// Walk visits an object and, through containers and scrolls, all that it holds.
func Walk(o fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	visit(o)
	switch o := o.(type) {
	case *fyne.Container:
		for _, child := range o.Objects {
			Walk(child, visit)
		}
	case *container.Scroll:
		Walk(o.Content, visit)
	}
}
