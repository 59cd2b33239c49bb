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
func (i *Item) Ending(words string) *Item {
	end := Caption(words)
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

// endSize returns the size of what stands at the row's end.
func (i *Item) endSize() fyne.Size {
	if words, ok := i.end.(*Text); ok {
		return fyne.NewSize(words.Unwrapped(), HeightFor(words, words.Unwrapped()))
	}
	return i.end.MinSize()
}

// inks returns the colours of the icon, the label and the detail.
func (i *Item) inks() (icon, label, detail fyne.ThemeColorName) {
	if i.disabled {
		return look.Faint, look.Faint, look.Faint
	}
	return theme.ColorNamePrimary, theme.ColorNameForeground, look.Muted
}

// CreateRenderer implements fyne.Widget.
func (i *Item) CreateRenderer() fyne.WidgetRenderer {
	layer, glyph := &canvas.Rectangle{}, NewGlyph()
	parts := []fyne.CanvasObject{layer, glyph.Picture, i.label, i.detail}
	if i.end != nil {
		parts = append(parts, i.end)
	}
	var textHeight float32
	least := func() fyne.Size { return fyne.NewSize(0, max(Touch(), textHeight+2*Room(Close))) }
	return NewRenderer(i, least, func(size fyne.Size) {
		if size.Width <= 0 {
			return
		}
		// The row's shade reaches a little outside it, so that its text lines up with the dialog's.
		i.finish(layer, size.AddWidthHeight(2*Close, 0))
		layer.Move(fyne.NewPos(-Close, 0))
		iconInk, labelInk, detailInk := i.inks()
		i.label.restyle(i.label.words, labelInk)
		i.detail.restyle(i.detail.words, detailInk)
		left, right, icon, gap := float32(0), size.Width, Room(iconSize), Room(2*Close)
		glyph.Set(i.icon, icon, iconInk)
		if i.icon != "" {
			Centre(glyph.Picture, icon/2, size.Height/2)
			left = icon + gap
		}
		if i.end != nil {
			i.end.Resize(i.endSize())
			Centre(i.end, right-i.end.Size().Width/2, size.Height/2)
			right -= i.end.Size().Width + gap
		}
		labelHeight := HeightFor(i.label, right-left)
		textHeight = labelHeight
		if i.detail.Visible() {
			textHeight += HeightFor(i.detail, right-left)
		}
		top := (size.Height - textHeight) / 2
		Place(i.label, layout.Rect{X: left, Y: top, W: right - left, H: labelHeight})
		Place(i.detail, layout.Rect{X: left, Y: top + labelHeight, W: right - left, H: textHeight - labelHeight})
	}, parts...)
}
