package chrome

import (
	"slices"

	"fyne.io/fyne/v2"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// Button is a button in the toolbar.
type Button struct {
	Name, Caption text.ID
	Icon          look.Icon
	// Spare buttons show only where there is room for many.
	Spare   bool
	Enabled func() bool
	Do      func()

	tool *kit.Tool
}

// Toolbar is a row of buttons, with the most used last.
type Toolbar struct {
	// Box is the object to show.
	Box     *fyne.Container
	buttons []Button
}

// NewToolbar returns a toolbar that has yet to be shown and placed.
func NewToolbar(buttons []Button) *Toolbar {
	t := &Toolbar{Box: kit.Arranged(fyne.Size{}, nil), buttons: buttons}
	for i, b := range buttons {
		buttons[i].tool = kit.NewTool(b.Icon, b.Do)
		t.Box.Objects = append(t.Box.Objects, buttons[i].tool)
	}
	return t
}

// Show names the buttons, and greys those that cannot be used.
func (t *Toolbar) Show(say *text.Catalog) {
	for _, b := range t.buttons {
		b.tool.SetName(say.Get(b.Name), say.Get(b.Caption))
		b.tool.SetEnabled(b.Enabled())
	}
}

// Place puts the last button nearest the thumb, unless the stock is there: a slip must not undo a draw.
func (t *Toolbar) Place(screen layout.Screen, leftHanded bool) {
	var tools []*kit.Tool
	var needs []float32
	for _, b := range t.buttons {
		shown := !b.Spare || screen.Buttons == layout.ManyButtons
		kit.SetVisible(b.tool, shown)
		if shown {
			tools, needs = append(tools, b.tool), append(needs, b.tool.Need().W)
		}
	}
	bar := screen.Toolbar
	if screen.Shape == layout.Landscape {
		height := bar.H / float32(len(tools))
		for i, tool := range tools {
			kit.Place(tool, layout.Rect{X: bar.X, Y: bar.Y + height*float32(i), W: bar.W, H: height})
		}
		return
	}
	if leftHanded != screen.Table.StockIsLow() {
		slices.Reverse(tools)
		slices.Reverse(needs)
	}
	widths, _ := kit.Share(bar.W, needs) // the layout has made room for them
	for i, tool := range tools {
		kit.Place(tool, layout.Rect{X: bar.X, Y: bar.Y, W: widths[i], H: bar.H})
		bar.X += widths[i]
	}
}
