package art

import (
	"image/color"

	"harpan/game"
)

// A figure is one of the twelve courts. It is drawn for the upper half of a card
// of the ideal shape, from the top edge down to the waist.
type figure struct {
	body func(p pen, w wardrobe)
	head func(p pen, w wardrobe) // round the point between the eyes
	held func(p pen, w wardrobe) // upwards from the hand
}

const (
	eyeLevel = 31
	waist    = 70
)

var figures = [...][3]figure{
	game.Clubs:    {{stripedJersey, hunter, bow}, {floweredShawl, midsummerQueen, tulip}, {leafCloak, forestKing, oakStaff}},
	game.Diamonds: {{checkedJersey, herald, lur}, {starryGown, luciaQueen, starWand}, {studdedCloak, jarl, axe}},
	game.Hearts:   {{roseJersey, farmhand, dalaHorse}, {lacedBodice, harpQueen, heldHarp}, {ermineCloak, summerKing, sceptre}},
	game.Spades:   {{mailShirt, viking, spear}, {beadedGown, snowQueen, raven}, {starCloak, winterKing, sword}},
}

// A wardrobe holds the colours that the courts of one suit share.
type wardrobe struct{ cloth, dark, light, wall color.NRGBA }

func (f face) wardrobe() wardrobe {
	switch {
	case f.ink == amber:
		return wardrobe{rgb(0xC9630F), rgb(0x7D3608), gold, rgb(0xFCE8C4)}
	case f.ink == cobalt:
		return wardrobe{rgb(0x1C66B0), navy, sky, rgb(0xD5E8F5)}
	case f.suit == game.Clubs:
		return wardrobe{pine, rgb(0x112B27), rgb(0x8DBB84), rgb(0xDAE8D3)}
	case f.suit == game.Diamonds:
		return wardrobe{red, falu, gold, rgb(0xFCE6C8)}
	case f.suit == game.Hearts:
		return wardrobe{red, falu, rgb(0xF4A79B), rgb(0xFADDD6)}
	}
	return wardrobe{navy, soot, sky, rgb(0xD6E3EE)}
}

func (f face) figure() figure { return figures[f.suit][f.rank-game.Jack] }

func (g figure) bust(p pen, w wardrobe) {
	g.body(p, w)
	g.head(p.at(0, eyeLevel), w)
}

// court draws the upper half of a two-headed figure, on a wall that leaves room for the index.
func (f face) court(p pen) {
	w, g := f.wardrobe(), f.figure()
	edge := p.whole(4.5)
	p.flood(w.wall, p.at(0, f.height/2).box(point{50 - edge, f.height/2 - edge}, 4))
	p.fill(paper, "M-50,0 -17,0 -17,4 Q-22,4 -22,9 L-22,39 Q-22,46 -29,46 L-41,46 Q-46,46 -46,51 L-50,51")

	p = p.at(0, f.height/2).scaled(min(1.04, (f.height/2-2)/waist)).at(0, -waist)
	g.bust(p, w)
	belt(p.at(0, waist), w)
	g.held(p.at(32, 58), w)
}

// portrait draws one head and shoulders below a large index.
func (f face) portrait(p pen) {
	w := f.wardrobe()
	edge := p.whole(4.5)
	half := point{50 - edge, (f.height - edge - f.strip() - 2) / 2}
	p = p.at(0, f.height-edge-half.y)
	p = p.ground(w.wall, p.box(half, 4))
	k := min(1.56, 2*half.y/61)
	f.figure().bust(p.at(0, half.y).scaled(k).at(0, -min(waist, 2*half.y/k+3)), w)
	p.at(-35.5, 11-half.y).pip(f.ink, f.suit, 14)
}

// belt is the woven band where the two halves meet.
func belt(p pen, w wardrobe) {
	p.flood(gold, p.box(point{41, 4}, 1.4))
	p.flood(w.dark, p.box(point{40, 2.9}, 0.6))
	for q := range p.row(7, 36) {
		q.stretched(2.6, 2).fill(paper, lozenge)
	}
	for x := 3.5; x < 35; x += 7 {
		p.dots(gold, x, 0, 0.55)
	}
}
