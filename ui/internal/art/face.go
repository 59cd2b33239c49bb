package art

import (
	"image"
	"image/color"

	"harpan/game"
)

// Style holds the choices that change a card's face.
type Style struct {
	Letters    [4]string // in the corners of the ace, the jack, the queen and the king; A, J, Q and K if empty
	FourColour bool      // each suit has a colour of its own
	Index      Index
}

// Face draws a card's face. The picture measures size plus Margin on each side.
func Face(c game.Card, size image.Point, s Style) *image.RGBA {
	return printCard(size, func(p pen, height float64) {
		f := face{rank: c.Rank(), suit: c.Suit(), label: s.label(c.Rank()), ink: s.ink(c.Suit()), height: height, index: max(s.Index, Ordinary)}
		if f.index > Ordinary {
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
	index  Index
}

func (f face) strip() float64 { return 100 * float64(f.index.Strip()) }

// ordinary draws the face of a real card. Its top strip holds the rank and one suit mark,
// a corner each; the small suit under the rank is what shows in the waste's fan.
func (f face) ordinary(p pen) {
	p.twoHeaded(func(p pen) {
		room := 28.0
		if f.rank >= game.Jack {
			f.court(p)
			room = 22.5
		}
		p.at(-34.5, overIndex).write(f.ink, f.label, float64(Ordinary), room)
		p.at(34.5, overIndex+float64(Ordinary)/2+0.5).pip(f.ink, f.suit, 19)
		p.at(-38.5, f.strip()+6.5).pip(f.ink, f.suit, 11.5)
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

// pips draws the number as a picture, on a wall that keeps it apart from the corners.
func (f face) pips(centre pen) {
	wall := point{29, f.height/2 - f.strip()}
	centre.flood(f.wardrobe().wall, centre.box(wall, 4))
	size := min(21, wall.y*0.5)
	if f.rank >= 9 {
		size = min(18, wall.y*0.4)
	}
	for _, place := range pipLayouts[f.rank] {
		for _, side := range centre.sides() {
			p := side.at(place.x*16.8, place.y*(wall.y-size/2-3.5))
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

// large draws the face for small cards and weak eyes, with the rank inside the index's side.
func (f face) large(p pen) {
	rank, room := float64(f.index), 100*float64(f.index.Side())-6.5
	suit := min(rank+1, 38)
	p.at(-45+room/2, overIndex).write(f.ink, f.label, rank, room)
	p.at(43-suit/2, overIndex+rank/2).pip(f.ink, f.suit, suit)
	below := f.height - f.strip()
	middle := p.at(0, f.strip()+below/2-1)
	switch {
	case f.rank >= game.Jack:
		f.portrait(p)
	case f.rank == game.Ace:
		f.emblem(middle, min(70, below*0.76))
	default:
		// The small suit is what shows in the waste's fan.
		p.at(-30, f.strip()+12).pip(f.ink, f.suit, 19)
		middle.at(10, below*0.07).pip(f.ink, f.suit, min(60, below*0.66))
	}
}
