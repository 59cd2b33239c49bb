package art

import (
	"image"

	"harpan/game"
)

// SlotKind says which empty place a slot marks.
type SlotKind int

// The kinds of slot. Each has a shape of its own.
const (
	SlotColumn     SlotKind = iota // waits for a king
	SlotFoundation                 // waits for the ace of a suit
	SlotWaste                      // has no cards turned up
	SlotTurnOver                   // a stock that can be turned over
	SlotSpent                      // a stock that cannot
)

// Slot draws an empty place, translucent so that it suits any felt. Only a foundation
// heeds suit. The picture measures size plus Margin on each side.
func Slot(kind SlotKind, suit game.Suit, size image.Point, s Style) *image.RGBA {
	pic, card := sheet(size)
	paint(pic, card, func(p pen) {
		height := heightOf(size)
		p = p.at(0, height/2)
		rim := func(opacity, depth float64) {
			width := p.whole(1.3)
			p.flood(faded(black, depth), p.box(point{50, height / 2}, cornerRadius))
			p.follow(faded(white, opacity), width, p.box(point{50 - width/2, height/2 - width/2}, max(0, cornerRadius-width/2)))
		}
		mark := faded(white, 0.3)
		switch kind {
		case SlotColumn:
			rim(0.2, 0.08)
			p.twin(mark, "M0,-30 9,-16 22,-25 17,-4 0,-4")
			p.at(0, 3).write(mark, s.label(game.King), 26, 40)
		case SlotFoundation:
			rim(0.36, 0.16)
			p.pip(mark, suit, 46)
			p.ring(faded(white, 0.2), p.whole(1), 36)
		case SlotWaste:
			rim(0.14, 0.08)
		case SlotTurnOver:
			rim(0.5, 0.16)
			circularArrow(p)
		case SlotSpent:
			rim(0.1, 0.24)
			p.line(faded(white, 0.24), 6, "M-16,-16 16,16 M16,-16 -16,16")
		}
	})
	return pic
}

func circularArrow(p pen) {
	const radius, width, tail, neck = 22, 7.5, -0.04, 0.79
	o := p.shape.reset()
	o.arc(p.frame, point{}, radius+width/2, tail, neck)
	head := p.turned(360*neck).at(radius, 0)
	for _, corner := range [...]point{{11, 0}, {-1.5, 16}, {-11, 0}} {
		o.add(head.pixel(corner))
	}
	o.arc(p.frame, point{}, radius-width/2, neck, tail)
	o.endContour()
	p.flood(faded(white, 0.78), o)
}

// EmptyPlace draws a foundation's slot with some felt around it, in the middle of a picture of that size.
func EmptyPlace(size image.Point) *image.RGBA {
	width := min(size.X*3/4, int(0.75*float64(size.Y)/Aspect))
	return centred(Slot(SlotFoundation, game.Hearts, image.Pt(width, int(float64(width)*Aspect)), Style{}), size)
}
