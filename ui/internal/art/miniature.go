package art

import (
	"image"

	"harpan/game"
)

// Miniature draws a card that is too small for a face, as its rank over its suit or, if it lies on its side, beside it.
// [game.NoCard] is drawn as the named back. The picture has no margin.
func Miniature(c game.Card, size image.Point, s Style, back string) *image.RGBA {
	pic := image.NewRGBA(image.Rectangle{Max: size})
	paint(pic, pic.Rect, func(p pen) {
		height := heightOf(size)
		middle, radius := p.at(0, height/2), height/14
		middle.flood(paper, middle.box(point{50, height / 2}, radius))
		if size.X > size.Y { // it stands among words, on a ground as pale as itself
			edge := p.whole(2)
			middle.follow(cardEdge, edge, middle.box(point{50 - edge/2, height/2 - edge/2}, radius))
		}
		if c == game.NoCard {
			rim := p.whole(height / 30)
			middle.flood(backNamed(back).ground, middle.box(point{50 - rim, height/2 - rim}, radius*0.7))
			return
		}
		ink := s.ink(c.Suit())
		if size.X > size.Y {
			p.at(-19, height*0.2).write(ink, s.label(c.Rank()), height*0.6, 46)
			middle.at(25, 0).pip(ink, c.Suit(), height*0.62)
			return
		}
		p.at(0, height*0.09).write(ink, s.label(c.Rank()), height*0.39, 86)
		p.at(0, height*0.74).pip(ink, c.Suit(), min(84, height*0.37))
	})
	return pic
}

// Sign is a small mark on the felt, under a [Miniature].
type Sign uint8

// The signs. Each has a shape of its own, for those who cannot tell their colours.
const (
	NoSign Sign = iota
	Pointer
	Ring
	Cross
	Plus
)

// Draw returns the sign in a square with so many pixels to a side.
func (s Sign) Draw(side int) *image.RGBA {
	pic := image.NewRGBA(image.Rect(0, 0, side, side))
	paint(pic, pic.Rect, func(p pen) {
		p = p.at(0, 50)
		switch s {
		case Pointer:
			p.twin(white, "M0,-44 48,42 0,42")
		case Ring:
			p.ring(white, 22, 35)
		case Cross:
			p.line(rgb(0xFF9D8F), 28, "M-34,-34 34,34 M34,-34 -34,34")
		case Plus:
			p.line(rgb(0x9CF5B4), 28, "M-36,0 36,0 M0,-36 0,36")
		case NoSign:
		}
	})
	return pic
}
