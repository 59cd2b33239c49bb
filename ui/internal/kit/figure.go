package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/look"
)

// Figure is a value under its name, on one line each.
type Figure struct {
	widget.BaseWidget
	// NameInk and ValueInk are the colours of the two lines.
	NameInk, ValueInk fyne.ThemeColorName

	name, value string
}

// NewFigure returns a figure for a dialog.
func NewFigure(name, value string) *Figure {
	f := &Figure{name: name, value: value, NameInk: look.Muted, ValueInk: theme.ColorNameForeground}
	f.ExtendBaseWidget(f)
	return f
}

// Set changes the figure, and redraws it only if it differs. With no value, the name stands alone.
func (f *Figure) Set(name, value string) {
	if name != f.name || value != f.value {
		f.name, f.value = name, value
		f.Refresh()
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (f *Figure) AccessibilityLabel() string { return spoken(f.name, f.value) }

// AccessibilityRole implements fyne.Accessible.
func (*Figure) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (f *Figure) CreateRenderer() fyne.WidgetRenderer {
	const nameSize, valueSize, height = 11.5, 17, 36
	name, value := Line(false), Line(true)
	least := func() fyne.Size { return fyne.NewSize(0, height) }
	return NewRenderer(f, least, func(size fyne.Size) {
		FitLine(name, f.name, nameSize, size.Width-4, f.NameInk)
		FitLine(value, f.value, valueSize, size.Width-4, f.ValueInk)
		nameY := size.Height / 2
		if f.value != "" {
			nameY -= 10
		}
		Centre(name, size.Width/2, nameY)
		Centre(value, size.Width/2, size.Height/2+7)
	}, name, value)
}
