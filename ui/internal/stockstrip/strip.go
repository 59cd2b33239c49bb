// Package stockstrip shows the seen stock on the felt: a row of small cards, with signs under them and a caption.
package stockstrip

import (
	"image"
	"image/color"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/seenstock"
	"harpan/ui/internal/text"
)

// Look is the player's choice of deck and felt.
type Look struct {
	Back, Felt string
	FourColour bool
}

// Strip is the widget. Presses go through it.
type Strip struct {
	widget.BaseWidget

	say   *text.Catalog
	shown *seenstock.Strip
	look  Look
}

// New returns a strip that shows nothing.
func New() *Strip {
	s := &Strip{}
	s.ExtendBaseWidget(s)
	return s
}

// Set shows a seen stock.
func (s *Strip) Set(say *text.Catalog, shown *seenstock.Strip, deck Look) {
	if say != s.say || deck != s.look || !reflect.DeepEqual(shown, s.shown) {
		s.say, s.shown, s.look = say, shown, deck
		s.Refresh()
	}
}

// padding is the felt over the cards and beside them, which a named card's frame needs.
const padding = 4

// Fit returns the size that the strip needs within a width, once it is set. That stays
// the same all through a game, so that the table's cards keep their places.
func (s *Strip) Fit(widest float32) layout.Size {
	caption := float32(s.captionLines(widest)) * kit.LineHeight(theme.SizeNameCaptionText)
	return layout.Size{W: widest, H: rowHeight(widest) + caption + padding/2}
}

// AccessibilityLabel implements fyne.Accessible.
func (s *Strip) AccessibilityLabel() string {
	if s.shown == nil {
		return ""
	}
	return s.shown.Spoken(s.say)
}

// AccessibilityRole implements fyne.Accessible.
func (*Strip) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (s *Strip) CreateRenderer() fyne.WidgetRenderer {
	ground := &canvas.Rectangle{CornerRadius: padding}
	row := canvas.NewRaster(func(w, h int) image.Image {
		picture := image.NewRGBA(image.Rect(0, 0, w, h))
		if s.shown != nil {
			style := art.Style{Letters: s.say.Letters(), FourColour: s.look.FourColour}
			painter{picture, float32(w) / s.Size().Width, style, s.look.Back}.row(s.shown, s.Size().Width)
		}
		return picture
	})
	row.ScaleMode = canvas.ImageScalePixels
	return kit.NewRebuilder(s, nil, func(size fyne.Size) []fyne.CanvasObject {
		felt := art.Felt(s.look.Felt)
		ground.FillColor = color.NRGBA{R: felt.R / 4 * 3, G: felt.G / 4 * 3, B: felt.B / 4 * 3, A: felt.A}
		ground.Resize(size)
		kit.Place(row, layout.Rect{W: size.Width, H: rowHeight(size.Width)})
		row.Refresh()
		return append([]fyne.CanvasObject{ground, row}, s.caption(size.Width)...)
	})
}
