package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Emphasis is how much a button stands out.
type Emphasis uint8

// The kinds of emphasis.
const (
	Plain Emphasis = iota
	Primary
	Flat
	Link // flat, in the accent colour
)

// Button is a button in a dialog.
type Button struct {
	control
	Label    string
	Emphasis Emphasis
	// Icon, if set, is shown in place of the label, which then only names the button.
	Icon look.Icon
	// State, if set, is read out after the label.
	State string
}

// NewButton returns a button with a label.
func NewButton(label string, emphasis Emphasis, onTap func()) *Button {
	b := &Button{Label: label, Emphasis: emphasis}
	b.extend(b, onTap)
	return b
}

// NewIconButton returns a flat button that shows an icon.
func NewIconButton(icon look.Icon, name string, onTap func()) *Button {
	b := NewButton(name, Flat, onTap)
	b.Icon = icon
	return b
}

// AccessibilityLabel implements fyne.Accessible.
func (b *Button) AccessibilityLabel() string { return spoken(b.Label, b.State) }

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	const padding = 12
	face, layer := &canvas.Rectangle{CornerRadius: cornerRadius}, &canvas.Rectangle{}
	label, glyph := Line(true), NewGlyph()
	least := func() fyne.Size {
		if b.Icon != "" {
			return fyne.NewSquareSize(layout.TouchSize)
		}
		words := fyne.MeasureText(b.Label, theme.TextSize(), label.TextStyle)
		return fyne.NewSize(max(layout.TouchSize, words.Width+2*padding), layout.TouchSize)
	}
	return NewRenderer(b, least, func(size fyne.Size) {
		var ink fyne.ThemeColorName
		face.FillColor, ink = b.colours()
		face.Resize(size)
		label.Hidden = b.Icon != ""
		FitLine(label, b.Label, theme.TextSize(), size.Width-padding/2, ink)
		glyph.Set(b.Icon, iconSize, ink)
		Centre(label, size.Width/2, size.Height/2)
		Centre(glyph.Picture, size.Width/2, size.Height/2)
		b.finish(layer, size)
	}, face, label, glyph.Picture, layer)
}

func (b *Button) colours() (fill color.Color, ink fyne.ThemeColorName) {
	fill, ink = theme.Color(theme.ColorNameButton), theme.ColorNameForeground
	if b.Emphasis == Flat || b.Emphasis == Link {
		fill = color.Transparent
	}
	switch {
	case b.disabled:
		ink = look.Faint
	case b.Emphasis == Link:
		ink = theme.ColorNamePrimary
	case b.Emphasis == Primary:
		fill, ink = theme.Color(theme.ColorNamePrimary), theme.ColorNameForegroundOnPrimary
	}
	return fill, ink
}

// spoken joins the parts of a name for a screen reader.
func spoken(first string, more ...string) string {
	for _, part := range more {
		if part != "" {
			first += ", " + part
		}
	}
	return first
}
