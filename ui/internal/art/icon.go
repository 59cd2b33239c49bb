package art

import (
	"image"

	"harpan/game"
)

// Icon draws the program's icon in a square of px pixels.
func Icon(px int) *image.RGBA {
	pic := image.NewRGBA(image.Rect(0, 0, max(px, 0), max(px, 0)))
	paint(pic, pic.Rect, func(p pen) {
		p = p.at(0, 50)
		p.flood(Felt(Felts[0]), p.box(point{47, 47}, 20))
		p.flood(paper, p.box(point{26, 36}, 5))
		p.pip(red, game.Hearts, 38)
	})
	return pic
}
