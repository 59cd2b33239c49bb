package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"harpan/ui/internal/look"
)

// Narrow is an object that cannot be made narrower than some width without breaking a word.
type Narrow interface{ Narrowest() float32 }

// Column stacks objects, each as tall as it needs at the column's width.
// Here and below, a gap is given at the normal scale.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Grid(1, gap, objects...)
}

// Row sets objects side by side, as a Grid does.
func Row(objects ...fyne.CanvasObject) *fyne.Container { return Grid(len(objects), Close, objects...) }

// Buttons sets buttons side by side, as a Grid does.
func Buttons(buttons ...*Button) *fyne.Container { return Row(objects(buttons)...) }

// Grid fills rows of cells, each row as tall as its tallest cell. The columns are equally wide
// unless one needs more for its words. Where the words cannot fit, there are fewer columns.
func Grid(columns int, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newGrid(&grid{columns: columns, gap: gap}, objects)
}

// Table is a grid whose columns take the given shares of the width. Where the words cannot fit, it is one column.
func Table(shares []float32, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newGrid(&grid{columns: len(shares), shares: shares, gap: gap}, objects)
}

// Beside sets the parts of a wide page side by side where each gets a phone's width, and otherwise stacks them.
func Beside(objects ...fyne.CanvasObject) *fyne.Container {
	return newGrid(&grid{columns: len(objects), gap: Apart, gutter: Apart, leastCell: 320}, objects)
}

// AtLeast keeps a grid from setting an object beside others where it would get less than a width.
func AtLeast(width float32, o fyne.CanvasObject) *fyne.Container {
	return newGrid(&grid{columns: 1, leastWidth: width}, []fyne.CanvasObject{o})
}

func objects(buttons []*Button) (all []fyne.CanvasObject) {
	for _, b := range buttons {
		all = append(all, b)
	}
	return all
}

func newGrid(g *grid, objects []fyne.CanvasObject) *fyne.Container {
	// Built without container.New, whose first layout would wrap all text at no width.
	box := container.NewWithoutLayout(objects...)
	box.Layout = g
	return box
}

type grid struct {
	columns     int
	shares      []float32 // nil for equal ones
	gap, gutter float32   // the gutter adds to the gap between columns
	leastCell   float32
	leastWidth  float32
	height      float32
}

func (g *grid) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	if g.columns <= 1 { // in a wider grid a hidden cell keeps its place
		objects = slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return !o.Visible() })
	}
	widths, y := g.widths(objects, size.Width), float32(0)
	for row := range slices.Chunk(objects, len(widths)) {
		var height, x float32
		for i, o := range row {
			height = max(height, HeightFor(o, widths[i]))
		}
		for i, o := range row {
			if f, ok := o.(*Figure); ok {
				f.level = true
			}
			o.Move(fyne.NewPos(x, y))
			o.Resize(fyne.NewSize(widths[i], height))
			x += widths[i] + Room(g.gap+g.gutter)
		}
		y += height + Room(g.gap)
	}
	g.height = max(0, y-Room(g.gap))
}

// widths returns the widths of as many columns as there is room for.
func (g *grid) widths(objects []fyne.CanvasObject, width float32) []float32 {
	for columns := g.columns; columns > 1; columns = g.fewer(columns) {
		needs := make([]float32, columns)
		for i, o := range objects {
			needs[i%columns] = max(needs[i%columns], narrowest(o), look.Current().Words(g.leastCell))
		}
		if widths, fit := share(width-Room(g.gap+g.gutter)*float32(columns-1), needs, g.shares); fit {
			return widths
		}
	}
	return []float32{width}
}

// fewer returns the next number of columns to try. Four break into two and two, not three and one.
func (g *grid) fewer(columns int) int {
	if g.shares != nil {
		return 1
	}
	rows := (g.columns + columns - 2) / (columns - 1)
	return (g.columns + rows - 1) / rows
}

func (g *grid) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, g.height) }

func narrowest(o fyne.CanvasObject) (width float32) {
	switch o := o.(type) {
	case Narrow:
		return o.Narrowest()
	case *fyne.Container:
		if g, ok := o.Layout.(*grid); ok {
			width = g.leastWidth
		}
		for _, child := range o.Objects {
			width = max(width, narrowest(child))
		}
	}
	return width
}

// Share divides a width as evenly as it can while each part gets what it needs.
// If the needs come to more than the width, it returns them and false.
func Share(width float32, needs []float32) (widths []float32, fit bool) {
	return share(width, needs, nil)
}

func share(width float32, needs, shares []float32) (widths []float32, fit bool) {
	if shares == nil {
		shares = slices.Repeat([]float32{1}, len(needs))
	}
	widths, fixed := slices.Clone(needs), make([]bool, len(needs))
	for {
		var total float32
		for i := range needs {
			if !fixed[i] {
				total += shares[i]
			}
		}
		short := -1
		for i := range needs {
			if !fixed[i] {
				widths[i] = width * shares[i] / total
				if widths[i] < needs[i]-0.01 {
					short = i
				}
			}
		}
		if short < 0 {
			return widths, total > 0
		}
		widths[short], fixed[short], width = needs[short], true, width-needs[short]
	}
}
