package kit

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Figure is a value under its name. Either wraps if it is given less than it needs.
type Figure struct {
	widget.BaseWidget
	// NameInk and ValueInk are the colours of the two lines.
	NameInk, ValueInk fyne.ThemeColorName
	// Spoken, unless empty, is the value that a screen reader is given.
	Spoken string

	name, value *Text
	level       bool // it stands in a grid
}

// NewFigure returns a figure for a dialog.
func NewFigure(name, value string) *Figure {
	f := &Figure{NameInk: look.Muted, ValueInk: theme.ColorNameForeground}
	f.name = Caption(name).Aligned(fyne.TextAlignCenter)
	f.value = newText(value, look.SizeNameFigure, f.ValueInk, true).Aligned(fyne.TextAlignCenter)
	f.ExtendBaseWidget(f)
	return f
}

// Set changes the figure, and redraws it only if it differs. With no value, the name stands alone.
func (f *Figure) Set(name, value string) {
	if name != f.name.words || value != f.value.words {
		f.name.Set(name)
		f.value.Set(value)
		f.Refresh()
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (f *Figure) AccessibilityLabel() string {
	return spoken(f.name.words, cmp.Or(f.Spoken, f.value.words))
}

// AccessibilityRole implements fyne.Accessible.
func (*Figure) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// Need returns the size at which the name and the value stand on one line each.
func (f *Figure) Need() layout.Size {
	need := layout.Size{W: max(f.name.Unwrapped(), f.value.Unwrapped()), H: LineHeight(theme.SizeNameCaptionText)}
	if f.value.words != "" {
		need.H += LineHeight(look.SizeNameFigure) - f.tuck()
	}
	return need
}

// Narrowest returns the width below which a word would be broken, or the value wrapped.
func (f *Figure) Narrowest() float32 { return max(f.name.Narrowest(), f.value.Unwrapped()) }

// tuck is how far the value moves up into the empty foot of the name's line.
func (*Figure) tuck() float32 { return look.Current().Words(3) }

// CreateRenderer implements fyne.Widget.
func (f *Figure) CreateRenderer() fyne.WidgetRenderer {
	var height float32
	least := func() fyne.Size { return fyne.NewSize(0, max(height, f.Need().H)) }
	return NewRenderer(f, least, func(size fyne.Size) {
		if size.Width <= 0 {
			return
		}
		f.name.restyle(f.name.words, f.NameInk)
		f.value.restyle(f.value.words, f.ValueInk)
		name, value := layout.Rect{W: size.Width, H: HeightFor(f.name, size.Width)}, layout.Rect{W: size.Width}
		f.value.Hidden = f.value.words == ""
		if !f.value.Hidden {
			value.Y, value.H = -f.tuck(), HeightFor(f.value, size.Width)
		}
		height = name.H + value.Bottom()
		// Beside a figure whose name wraps, the values stay level.
		name.Y = (size.Height - height) / 2
		if size.Height-height >= LineHeight(theme.SizeNameCaptionText)-1 && !f.value.Hidden && f.level {
			name.Y *= 2
		}
		value.Y += name.Bottom()
		Place(f.name, name)
		Place(f.value, value)
	}, f.name, f.value)
}
