package art

import (
	"image"
	"image/draw"

	"harpan/game"
)

// The layers of Android's adaptive icon. A launcher cuts them to its own shape,
// and promises to keep only a circle in the middle, 66 across in 108.
const safeShare = 66.0 / 108

// IconBackground is the felt.
func IconBackground(px int) *image.RGBA {
	pic := image.NewRGBA(image.Rect(0, 0, px, px))
	draw.Draw(pic, pic.Rect, image.NewUniform(Felt(Felts[0])), image.Point{}, draw.Src)
	return pic
}

// IconForeground is the cards, on nothing.
func IconForeground(px int) *image.RGBA {
	pic := image.NewRGBA(image.Rect(0, 0, px, px))
	paint(pic, pic.Rect, func(p pen) { p.at(0, 50).scaled(safeShare * 0.93).iconCards() })
	return pic
}

// IconMonochrome is the heart with the harp cut out of it. A launcher uses only its opacity.
func IconMonochrome(px int) *image.RGBA {
	pic := image.NewRGBA(image.Rect(0, 0, px, px))
	paint(pic, pic.Rect, func(p pen) {
		p = p.at(0, 50).scaled(safeShare * 0.85)
		p.at(0, 2).pip(white, game.Hearts, 88)
		p.at(3.4, 5).scaled(0.4).harp(black, black, 4)
	})
	for i := 0; i < len(pic.Pix); i += 4 {
		pic.Pix[i+3] = pic.Pix[i] // as opaque as it is white
	}
	return pic
}
