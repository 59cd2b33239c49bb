package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Tool is a button outside the dialogs: an icon over a caption.
// It never takes the focus, which would silence the table's keys.
type Tool struct {
	widget.BaseWidget
	pressable

	ink           fyne.ThemeColorName
	icon          look.Icon
	name, caption string
}

// NewTool returns a tool that has yet to be named.
func NewTool(icon look.Icon, onTap func()) *Tool {
	t := &Tool{ink: theme.ColorNameForeground, icon: icon}
	t.ExtendBaseWidget(t)
	t.init(t, onTap)
	return t
}

// SetName sets what a screen reader says, and the shorter caption that shows.
func (t *Tool) SetName(name, caption string) {
	if name != t.name || caption != t.caption {
		t.name, t.caption = name, caption
		t.Refresh()
	}
}

// SetInk sets the colour of the icon and the caption.
func (t *Tool) SetInk(ink fyne.ThemeColorName) {
	if ink != t.ink {
		t.ink = ink
		t.Refresh()
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (t *Tool) AccessibilityLabel() string { return t.name }

// AccessibilityRole implements fyne.Accessible.
func (*Tool) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Need returns the least size that shows the whole caption. Share gives a row of tools their widths.
func (t *Tool) Need() layout.Size {
	const padding = 2
	words := fyne.MeasureText(t.caption, theme.CaptionTextSize(), fyne.TextStyle{})
	return layout.Size{
		W: max(layout.TouchSize, words.Width+2*padding),
		H: max(Touch(), Room(iconSize+3*padding)+words.Height),
	}
}

// Narrowest returns the width that the caption needs.
func (t *Tool) Narrowest() float32 { return t.Need().W }

// CreateRenderer implements fyne.Widget.
func (t *Tool) CreateRenderer() fyne.WidgetRenderer {
	layer, caption, glyph := &canvas.Rectangle{}, Line(false), NewGlyph()
	least := func() fyne.Size { return fyne.NewSize(t.Need().W, t.Need().H) }
	return NewRenderer(t, least, func(size fyne.Size) {
		ink, icon := t.ink, Room(iconSize)
		if t.disabled {
			ink = look.Faint
		}
		glyph.Set(t.icon, icon, ink)
		words := SetLine(caption, t.caption, theme.SizeNameCaptionText, ink)
		if t.caption == "" {
			words.Height = 0
		}
		Centre(glyph.Picture, size.Width/2, (size.Height-words.Height)/2+1)
		Centre(caption, size.Width/2, (size.Height+icon)/2+1)
		t.shade(layer)
		layer.CornerRadius = Room(cornerRadius)
		Place(layer, layout.Rect{W: size.Width, H: size.Height}.Grown(-2))
	}, layer, glyph.Picture, caption)
}
