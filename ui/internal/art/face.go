package art

import (
	"image"
	"image/color"

	"harpan/game"
)

// Style holds the choices that change a card's face.
type Style struct {
	Swedish    bool // corners read E, Kn, D, K rather than A, J, Q, K
	FourColour bool // each suit has a colour of its own
	LargeIndex bool // a big rank and suit fill the top of the card
}

const (
	ordinaryStrip = 30
	largeStrip    = 44
)

// IndexStrip is the height of the strip at the top of a face that tells its rank
// and suit, as a share of the card's width.
func IndexStrip(large bool) float32 {
	if large {
		return largeStrip / 100.0
	}
	return ordinaryStrip / 100.0
}

// Face draws a card's face. The picture measures size plus Margin on each side.
func Face(c game.Card, size image.Point, s Style) *image.RGBA {
	return printCard(size, func(p pen, height float64) {
		f := face{rank: c.Rank(), suit: c.Suit(), label: s.label(c.Rank()), ink: s.ink(c.Suit()), height: height}
		if s.LargeIndex {
			f.large(p)
		} else {
			f.ordinary(p)
		}
	})
}

type face struct {
	rank   game.Rank
	suit   game.Suit
	label  string
	ink    color.NRGBA
	height float64
}

// ordinary draws the face of a real card. Its top strip shows the suit by the first
// row of pips or, on aces and courts, by a pip in the right corner.
func (f face) ordinary(p pen) {
	p.twoHeaded(func(p pen) {
		index, room := p.at(-37, 0), 19.0
		if f.rank >= game.Jack {
			f.court(p)
			index, room = p.at(-35, 0), 21.5
		}
		if f.rank >= game.Jack || f.rank == game.Ace {
			p.at(34.5, 16.5).pip(f.ink, f.suit, 17)
		}
		index.at(0, 6.5).write(f.ink, f.label, 19, room)
		index.at(0, 36.2).pip(f.ink, f.suit, 12.4)
	})
	switch {
	case f.rank == game.Ace:
		f.ace(p.at(0, f.height/2))
	case f.rank < game.Jack:
		f.pips(p.at(0, f.height/2))
	}
}

// pipLayouts places the pips of each rank, from -1 to 1 across and down the field.
// Those off the middle column stand for a pair.
var pipLayouts = [...][]point{
	2:  {{0, -1}, {0, 1}},
	3:  {{0, -1}, {0, 0}, {0, 1}},
	4:  {{1, -1}, {1, 1}},
	5:  {{1, -1}, {0, 0}, {1, 1}},
	6:  {{1, -1}, {1, 0}, {1, 1}},
	7:  {{1, -1}, {0, -0.5}, {1, 0}, {1, 1}},
	8:  {{1, -1}, {0, -0.5}, {1, 0}, {0, 0.5}, {1, 1}},
	9:  {{1, -1}, {1, -1.0 / 3}, {0, 0}, {1, 1.0 / 3}, {1, 1}},
	10: {{1, -1}, {0, -2.0 / 3}, {1, -1.0 / 3}, {1, 1.0 / 3}, {0, 2.0 / 3}, {1, 1}},
}

func (f face) pips(centre pen) {
	size := 21.0
	if f.rank >= 9 {
		size = min(19, f.height*0.137)
	}
	for _, place := range pipLayouts[f.rank] {
		for _, side := range centre.sides() {
			p := side.at(place.x*15.2, place.y*(f.height/2-19))
			if place.y > 0 {
				p = p.turned(180)
			}
			p.pip(f.ink, f.suit, size)
			if place.x == 0 {
				break
			}
		}
	}
}

// large draws the face for small cards, with the rank inside the left two fifths.
func (f face) large(p pen) {
	p.at(-27, 6.5).write(f.ink, f.label, 32, 35.5)
	p.at(26, 22.8).pip(f.ink, f.suit, 33)
	below := f.height - largeStrip
	middle := p.at(0, largeStrip+below/2-1)
	switch {
	case f.rank >= game.Jack:
		f.portrait(p)
	case f.rank == game.Ace:
		f.emblem(middle, min(70, below*0.76))
	default:
		// The small suit is what shows in the waste's fan.
		p.at(-30, largeStrip+12).pip(f.ink, f.suit, 19)
		middle.at(10, below*0.07).pip(f.ink, f.suit, min(60, below*0.66))
	}
}
