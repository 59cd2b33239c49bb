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
	// A note is dark in every theme, so its buttons have colours of their own.
	OnNote
	MainOnNote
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

	words *Text
}

// NewButton returns a button with a label.
func NewButton(label string, emphasis Emphasis, onTap func()) *Button {
	b := &Button{Label: label, Emphasis: emphasis, words: Strong(label).Aligned(fyne.TextAlignCenter)}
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

// buttonPadding is at each end of a label. It gives way, down to half, before a row of buttons breaks.
const buttonPadding = 12

// Need returns the size at which the label stands on one line.
func (b *Button) Need() layout.Size { return layout.Size{W: b.padded(buttonPadding), H: Touch()} }

// Narrowest returns the width below which the label wraps.
func (b *Button) Narrowest() float32 { return b.padded(buttonPadding / 2) }

func (b *Button) padded(padding float32) float32 {
	if b.Icon != "" {
		return Touch()
	}
	b.words.restyle(b.Label, b.words.segment.Style.ColorName)
	return max(Touch(), b.words.Unwrapped()+2*Room(padding))
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	face, layer, glyph := &canvas.Rectangle{}, &canvas.Rectangle{}, NewGlyph()
	var wordsHeight float32
	least := func() fyne.Size { return fyne.NewSize(b.Need().W, max(Touch(), wordsHeight+Room(buttonPadding))) }
	return NewRenderer(b, least, func(size fyne.Size) {
		var ink fyne.ThemeColorName
		face.FillColor, ink = b.colours()
		face.CornerRadius = Room(cornerRadius)
		face.Resize(size)
		b.words.restyle(b.Label, ink)
		b.words.Hidden = b.Icon != ""
		if !b.words.Hidden && size.Width > 0 {
			width := size.Width - Room(buttonPadding) + 1 // the rounding of shares must not wrap it
			wordsHeight = HeightFor(b.words, width)
			b.words.Resize(fyne.NewSize(width, wordsHeight))
			Centre(b.words, size.Width/2, size.Height/2)
		}
		glyph.Set(b.Icon, Room(iconSize), ink)
		Centre(glyph.Picture, size.Width/2, size.Height/2)
		b.finish(layer, size)
		if b.Emphasis == OnNote || b.Emphasis == MainOnNote {
			b.lighten(layer)
		}
	}, face, b.words, glyph.Picture, layer)
}

// lighten makes the marks of hover, press and focus show on a dark ground.
func (b *Button) lighten(layer *canvas.Rectangle) {
	wash := look.White
	wash.A = color.NRGBAModel.Convert(layer.FillColor).(color.NRGBA).A
	layer.FillColor = wash
	if b.focused {
		layer.StrokeColor = look.White
	}
}

func (b *Button) colours() (fill color.Color, ink fyne.ThemeColorName) {
	fill, ink = theme.Color(theme.ColorNameButton), theme.ColorNameForeground
	if b.Emphasis == Flat || b.Emphasis == Link || b.Emphasis == OnNote {
		fill = color.Transparent
	}
	switch {
	case b.disabled:
		ink = look.Faint
	case b.Emphasis == Link:
		ink = theme.ColorNamePrimary
	case b.Emphasis == OnNote:
		ink = look.NoteAccent
	case b.Emphasis == MainOnNote:
		fill, ink = theme.Color(look.NoteAccent), look.NoteGround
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
