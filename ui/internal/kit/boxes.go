package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Gaps between things that belong together, and between groups of them.
const (
	Close float32 = 6
	Apart float32 = 16
)

// HeightFor gives an object a width, and returns the height that it then needs.
// Fyne's own layouts do not ask, so wrapped text in them is a frame late.
func HeightFor(o fyne.CanvasObject, width float32) float32 {
	if box, ok := o.(*fyne.Container); ok && box.Size().Width == width && box.Layout != nil {
		box.Layout.Layout(box.Objects, box.Size()) // its content may have changed
	}
	o.Resize(fyne.NewSize(width, o.Size().Height))
	return o.MinSize().Height
}

// Column stacks objects, each as tall as it needs at the column's width.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Grid(1, gap, objects...)
}

// Row sets objects side by side at equal widths.
func Row(objects ...fyne.CanvasObject) *fyne.Container { return Grid(len(objects), Close, objects...) }

// Grid fills rows of equal cells. Each row is as tall as its tallest cell.
func Grid(columns int, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	shares := make([]float32, columns)
	for i := range shares {
		shares[i] = 1 / float32(columns)
	}
	return Table(shares, gap, objects...)
}

// Table is a grid whose columns take the given shares of the width.
func Table(shares []float32, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	// Built without container.New, whose first layout would wrap all text at no width.
	box := container.NewWithoutLayout(objects...)
	box.Layout = &grid{shares: shares, gap: gap}
	return box
}

type grid struct {
	shares []float32
	gap    float32
	height float32
}

func (g *grid) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	room, y := size.Width-g.gap*float32(len(g.shares)-1), float32(0)
	for row := range slices.Chunk(objects, max(1, len(g.shares))) {
		var height, x float32
		for i, o := range row {
			height = max(height, HeightFor(o, room*g.shares[i]))
		}
		for _, o := range row {
			o.Move(fyne.NewPos(x, y))
			o.Resize(fyne.NewSize(o.Size().Width, height))
			x += o.Size().Width + g.gap
		}
		y += height + g.gap
	}
	g.height = max(0, y-g.gap)
}

func (g *grid) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, g.height) }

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
