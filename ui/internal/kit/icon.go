package kit

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/look"
)

const iconSize = 24

// PixelScale returns the pixels to a unit. Unlike Canvas.Scale it includes a Retina screen's factor.
func PixelScale(c fyne.Canvas) float32 {
	const far = 10_000
	x, _ := c.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	if x <= 0 {
		return 1
	}
	return float32(x) / far
}

// Glyph shows an icon. It is drawn at whatever pixel size the screen asks for.
type Glyph struct {
	// Picture is the object to show.
	Picture *canvas.Raster

	icon look.Icon
	ink  color.Color
}

// NewGlyph returns a glyph that shows nothing yet.
func NewGlyph() *Glyph {
	g := &Glyph{ink: color.Transparent}
	g.Picture = canvas.NewRaster(g.draw)
	g.Picture.ScaleMode = canvas.ImageScaleFastest
	return g
}

// Set chooses what the glyph shows.
func (g *Glyph) Set(icon look.Icon, size float32, ink fyne.ThemeColorName) {
	if c := theme.Color(ink); icon != g.icon || c != g.ink {
		g.icon, g.ink = icon, c
		g.Picture.Refresh()
	}
	g.Picture.Hidden = icon == ""
	g.Picture.Resize(fyne.NewSquareSize(size))
}

func (g *Glyph) draw(w, h int) image.Image { return g.icon.Draw(max(w, h, 1), g.ink) }

// Sign is an icon as a widget of its own.
type Sign struct {
	widget.BaseWidget
	icon look.Icon
	side float32
	ink  fyne.ThemeColorName
}

// NewSign returns an icon of a size at the normal scale, which stays centred in any room that it is given.
func NewSign(icon look.Icon, side float32, ink fyne.ThemeColorName) *Sign {
	s := &Sign{icon: icon, side: side, ink: ink}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Sign) CreateRenderer() fyne.WidgetRenderer {
	glyph := NewGlyph()
	return NewRenderer(s, func() fyne.Size { return fyne.NewSquareSize(Room(s.side)) }, func(size fyne.Size) {
		glyph.Set(s.icon, Room(s.side), s.ink)
		Centre(glyph.Picture, size.Width/2, size.Height/2)
	}, glyph.Picture)
}
