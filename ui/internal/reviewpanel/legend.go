package reviewpanel

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// newLegend names a move or a line after a dot in the colour that the table draws it in.
func newLegend(words string, ink color.Color) *legend {
	l := &legend{words: kit.Caption(words).Inked(theme.ColorNameForeground), name: words, ink: ink}
	l.ExtendBaseWidget(l)
	return l
}

type legend struct {
	widget.BaseWidget
	words *kit.Text
	name  string
	ink   color.Color
}

// AccessibilityLabel implements fyne.Accessible.
func (l *legend) AccessibilityLabel() string { return l.name }

// AccessibilityRole implements fyne.Accessible.
func (*legend) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (l *legend) CreateRenderer() fyne.WidgetRenderer {
	dot := &canvas.Circle{FillColor: l.ink, StrokeColor: look.Ink, StrokeWidth: 0.75}
	return kit.NewRenderer(l, l.words.MinSize, func(size fyne.Size) {
		line := kit.LineHeight(theme.SizeNameCaptionText)
		dot.Resize(fyne.NewSquareSize(line * 0.62))
		kit.Centre(dot, line*0.33, line/2)
		if size.Width > line {
			kit.Place(l.words, layout.Rect{X: line, W: size.Width - line, H: kit.HeightFor(l.words, size.Width-line)})
		}
	}, dot, l.words)
}
