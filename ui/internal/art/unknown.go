package art

import "image"

// Unknown draws a card that lies face up but is not told, as a question mark. The picture measures size plus Margin on each side.
func Unknown(size image.Point) *image.RGBA {
	return printCard(size, func(p pen, height float64) {
		middle := p.at(0, height/2)
		middle.flood(blended(paper, sky, 0.45), middle.box(point{46, height/2 - 4}, 4.5))
		// The small one is what shows in the waste's fan.
		for _, mark := range []pen{middle.at(0, 4), p.at(-33, 17).scaled(0.36)} {
			mark.line(navy, 10, "M-15,-14 C-15,-34 15,-34 15,-15 C15,-3 0,-3 0,11")
			mark.dot(navy, 0, 27, 6.5)
		}
	})
}
