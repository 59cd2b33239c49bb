package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// Item is a row that can be tapped: an icon, a label over an explanation, and something at the end.
type Item struct {
	control

	icon          look.Icon
	label, detail *Text
	end           fyne.CanvasObject
	state         func() string
}

// NewItem returns a row. The icon and the detail may be empty.
func NewItem(icon look.Icon, label, detail string, onTap func()) *Item {
	i := &Item{icon: icon, label: Body(label), detail: Caption(detail)}
	i.detail.Hidden = detail == ""
	i.extend(i, onTap)
	return i
}

// Ending puts a short text at the row's end.
func (i *Item) Ending(words string, ink fyne.ThemeColorName) *Item {
	end := Strong(words).Inked(ink)
	end.Resize(fyne.NewSize(end.Unwrapped(), HeightFor(end, end.Unwrapped())))
	i.end, i.state = end, end.AccessibilityLabel
	return i
}

// Leading marks the row as one that opens another dialog.
func (i *Item) Leading() *Item {
	i.end = NewSign(look.IconNext, 18, look.Muted)
	return i
}

// AccessibilityLabel implements fyne.Accessible.
func (i *Item) AccessibilityLabel() string {
	state := ""
	if i.state != nil {
		state = i.state()
	}
	return spoken(i.label.AccessibilityLabel(), state, i.detail.AccessibilityLabel())
}

// Refresh implements fyne.CanvasObject.
func (i *Item) Refresh() {
	i.label.Refresh()
	i.detail.Refresh()
	if i.end != nil {
		i.end.Refresh()
	}
	i.control.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (i *Item) CreateRenderer() fyne.WidgetRenderer {
	const padding, gap = 6, 12
	layer, glyph := &canvas.Rectangle{}, NewGlyph()
	parts := []fyne.CanvasObject{layer, glyph.Picture, i.label, i.detail}
	if i.end != nil {
		parts = append(parts, i.end)
	}
	var textHeight float32
	least := func() fyne.Size { return fyne.NewSize(0, max(layout.TouchSize, textHeight+2*padding)) }
	return NewRenderer(i, least, func(size fyne.Size) {
		if size.Width <= 0 {
			return
		}
		// The row's shade reaches a little outside it, so that its text lines up with the dialog's.
		i.finish(layer, size.AddWidthHeight(2*padding, 0))
		layer.Move(fyne.NewPos(-padding, 0))
		left, right := float32(0), size.Width
		glyph.Set(i.icon, iconSize, theme.ColorNamePrimary)
		if i.icon != "" {
			Centre(glyph.Picture, iconSize/2, size.Height/2)
			left = iconSize + gap
		}
		if i.end != nil {
			Centre(i.end, right-i.end.Size().Width/2, size.Height/2)
			right -= i.end.Size().Width + gap
		}
		labelHeight := HeightFor(i.label, right-left)
		if textHeight = labelHeight; i.detail.Visible() {
			textHeight += HeightFor(i.detail, right-left)
		}
		top := (size.Height - textHeight) / 2
		Place(i.label, layout.Rect{X: left, Y: top, W: right - left, H: labelHeight})
		Place(i.detail, layout.Rect{X: left, Y: top + labelHeight, W: right - left, H: textHeight - labelHeight})
	}, parts...)
}
