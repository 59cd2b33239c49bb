package look

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// Icon is a line drawing, as SVG path data on a square of 24 units.
type Icon string

// The icons.
const (
	IconNew        Icon = "M7.5 3h9a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2v-14a2 2 0 0 1 2-2z M12 9v6 M9 12h6"
	IconRestart    Icon = "M4.6 14.5a7.8 7.8 0 1 0 0.7-6.5 M4.5 3.5v5h5"
	IconUndo       Icon = "M8.5 5l-4.5 4.5l4.5 4.5 M4.5 9.5h10a5 5 0 0 1 0 10h-4"
	IconRedo       Icon = "M15.5 5l4.5 4.5l-4.5 4.5 M19.5 9.5h-10a5 5 0 0 0 0 10h4"
	IconHint       Icon = "M9 17c0-3-3.2-4-3.2-8a6.2 6.2 0 0 1 12.4 0c0 4-3.2 5-3.2 8z M10 20.8h4"
	IconSettings   Icon = "M3.5 7h9 M18 7h2.5 M3.5 17h2.5 M11.5 17h9 M12.6 7a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0 M6.2 17a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0"
	IconMenu       Icon = "M4 6.5h16 M4 12h16 M4 17.5h16"
	IconClose      Icon = "M6 6l12 12 M18 6l-12 12"
	IconPrevious   Icon = "M15 5l-7 7l7 7"
	IconNext       Icon = "M9 5l7 7l-7 7"
	IconDown       Icon = "M5 9l7 7l7-7"
	IconPlay       Icon = "M7.5 4.5l12 7.5l-12 7.5z"
	IconCheck      Icon = "M4.5 12.5l5 5l10-11"
	IconRing       Icon = "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0"
	IconChart      Icon = "M4 4v16h16 M8 15l4-5l3 3l5-7"
	IconHistory    Icon = "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0 M12 7.5v4.5l3 2"
	IconCalendar   Icon = "M4 6h16v14h-16z M4 10.5h16 M8.5 3.5v4 M15.5 3.5v4"
	IconGauge      Icon = "M5 19a9 9 0 1 1 14 0 M12 14l4-5.5 M10.6 14a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0"
	IconShare      Icon = "M12 15v-11.5 M8 7l4-4l4 4 M5 12v8h14v-8"
	IconHelp       Icon = "M8 8.5a4 4 0 1 1 6 3.46c-1.3 0.8-2 1.5-2 3.04 M12 19.4v0.2"
	IconInfo       Icon = "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0 M12 11.5v5 M12 7.8v0.2"
	IconWarning    Icon = "M12 4l9 16h-18z M12 10.5v4 M12 17.2v0.2"
	IconEye        Icon = "M2.5 12c4.5-8.5 14.5-8.5 19 0c-4.5 8.5-14.5 8.5-19 0z M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
	IconNumber     Icon = "M10 4l-2 16 M16 4l-2 16 M5 9h15 M4 15h15"
	IconKeys       Icon = "M3 6h18v12h-18z M8 14.5h8 M7 10h0.2 M12 10h0.2 M17 10h0.2"
	IconCopy       Icon = "M9 8h11v13h-11z M5 16v-13h11"
	IconPaste      Icon = "M8.5 5h-3.5v16h14v-16h-3.5 M8.5 3h7v4h-7z"
	IconSave       Icon = "M12 3.5v11.5 M8 11.5l4 4l4-4 M5 16v4h14v-4"
	IconFile       Icon = "M6 3h8l4 4v14h-12z M9.5 12h5 M9.5 16h5"
	IconFolder     Icon = "M3 5h6.5l2 2.5h9.5v11.5h-18z"
	IconFullScreen Icon = "M4 9v-5h5 M15 4h5v5 M20 15v5h-5 M9 20h-5v-5"
	IconSearch     Icon = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0 M15.5 15.5l5 5"
)

// Draw returns the icon as a square picture.
func (i Icon) Draw(px int, ink color.Color) *image.RGBA {
	const grid, stroke = 24, 1.9
	picture := image.NewRGBA(image.Rect(0, 0, px, px))
	r, g, b, _ := ink.RGBA()
	// oksvg does not scale strokes, so the width is given in pixels.
	source := fmt.Sprintf(`<svg viewBox="0 0 %d %d"><path d="%s" fill="none" stroke="#%02x%02x%02x" stroke-width="%f" stroke-linecap="round" stroke-linejoin="round"/></svg>`,
		grid, grid, i, r>>8, g>>8, b>>8, stroke*float64(px)/grid)
	drawing, err := oksvg.ReadIconStream(strings.NewReader(source))
	if err != nil {
		return picture
	}
	drawing.SetTarget(0, 0, float64(px), float64(px))
	drawing.Draw(rasterx.NewDasher(px, px, rasterx.NewScannerGV(px, px, picture, picture.Rect)), 1)
	return picture
}
