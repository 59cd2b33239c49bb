package art

import (
	"image"

	"harpan/game"
)

// smallestOrnate is the size in pixels below which the icon's ornaments would only blur it.
const smallestOrnate = 40

// Icon draws the program's icon in a square of px pixels: a heart that holds a harp, on a card on the felt.
func Icon(px int) *image.RGBA {
	pic := image.NewRGBA(image.Rect(0, 0, max(px, 0), max(px, 0)))
	paint(pic, pic.Rect, func(p pen) {
		p = p.at(0, 50)
		felt := Felt(Felts[0])
		if px < smallestOrnate {
			p.flood(felt, p.box(point{50, 50}, 20))
			p.flood(paper, p.box(point{p.whole(31), p.whole(38)}, 7))
			p.pip(red, game.Hearts, 50)
			return
		}
		p.flood(felt, p.box(point{47, 47}, 20))
		p.iconCards()
	})
	return pic
}

// iconCards draws two cards, within 50 units of the origin.
func (p pen) iconCards() {
	card := point{50, 50 * Aspect}
	lay := func(q pen) {
		q.flood(faded(black, 0.28), q.at(-0.4, 1).box(card.plus(point{2, 2}), 11))
		q.flood(paper, q.box(card, 9))
	}
	back := p.at(-11, -1).turned(-13).scaled(0.47)
	lay(back)
	d, field := backNamed(Backs[0]), card.minus(point{5, 5})
	d.pattern(back.ground(d.ground, back.box(field, 5)), d.ground, field)

	front := p.at(10, 1.5).turned(8).scaled(0.5)
	lay(front)
	front.at(0, 2).pip(red, game.Hearts, 88)
	front.at(3.4, 5).scaled(0.4).harp(gold, paper, 3)
	for q := range front.around(2) {
		q.at(-33, -53).rose(red, 9)
	}
}
