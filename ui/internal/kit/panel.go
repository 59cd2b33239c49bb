package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Backdrop is a rounded surface in a theme colour. Presses go through it.
type Backdrop struct {
	widget.BaseWidget
	Radius float32
	// Standing surfaces have square corners at their foot.
	Standing bool

	fill fyne.ThemeColorName
}

// NewBackdrop returns a surface.
func NewBackdrop(fill fyne.ThemeColorName, radius float32) *Backdrop {
	b := &Backdrop{fill: fill, Radius: radius}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Backdrop) CreateRenderer() fyne.WidgetRenderer {
	face := &canvas.Rectangle{}
	return NewRenderer(b, nil, func(size fyne.Size) {
		foot := b.Radius
		if b.Standing {
			foot = 0
		}
		face.FillColor = theme.Color(b.fill)
		face.TopLeftCornerRadius, face.TopRightCornerRadius = b.Radius, b.Radius
		face.BottomLeftCornerRadius, face.BottomRightCornerRadius = foot, foot
		face.Resize(size)
	}, face)
}

// Shield is an unseen area that keeps presses from whatever lies under it.
type Shield struct {
	widget.BaseWidget
	pressable
}

// NewShield returns a shield. onTap may be nil.
func NewShield(onTap func()) *Shield {
	s := &Shield{}
	s.ExtendBaseWidget(s)
	s.init(s, onTap)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Shield) CreateRenderer() fyne.WidgetRenderer {
	return NewRenderer(s, nil, func(fyne.Size) {})
}
