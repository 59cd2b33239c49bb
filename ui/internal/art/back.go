package art

import (
	"image"
	"image/color"
)

// Backs names the designs for the back of the cards. The first is the default.
var Backs = []string{"falu", "fjord", "forest", "midnight"}

// A backDesign is drawn round the middle of the card, and must look the same upside down.
type backDesign struct {
	ground  color.NRGBA
	pattern func(p pen, reach point)
}

func backNamed(name string) backDesign {
	switch name {
	case "fjord":
		return backDesign{rgb(0x17518A), waves}
	case "forest":
		return backDesign{rgb(0x123F33), leaves}
	case "midnight":
		return backDesign{rgb(0x171F42), midnightSun}
	}
	return backDesign{rgb(0xA3242A), knitting}
}

// Back draws the back of a card; an unknown design gives the first of Backs.
// The picture measures size plus Margin on each side.
func Back(design string, size image.Point) *image.RGBA {
	d := backNamed(design)
	return printCard(size, func(p pen, height float64) {
		p.twoHeaded(func(p pen) {
			p = p.at(0, height/2)
			inset := func(by float64) point { return point{50 - by, height/2 - by} }
			border, band, rule := max(p.whole(3.4), 2/p.unit()), p.whole(2.6), p.whole(0.8)
			p.flood(d.ground, p.box(inset(border), 4.6))
			field := inset(border + band + rule/2)
			d.pattern(p.inside(p.box(field, 2.4)), field)
			p.follow(faded(gold, min(1, 1.2/rule)), rule, p.box(field, 2.4))
		})
	})
}

// medallion clears a disc with a beaded rim.
func medallion(p pen, ground color.NRGBA) {
	p.dot(ground, 0, 0, 27)
	p.ring(gold, 1, 25.5)
	p.dot(paper, 0, 0, 19.5)
	for q := range p.around(28) {
		q.dot(gold, 0, 22.3, 1)
	}
}

func knitting(p pen, reach point) {
	ground := backNamed("falu").ground
	for q := range p.lattice(point{29, 14.5}, reach.plus(point{8, 8})) {
		q.rose(blended(ground, paper, 0.86), 6.6)
		q.at(14.5, 0).scaled(2).fill(gold, lozenge)
	}
	medallion(p, ground)
	p.rose(ground, 15)
}

func waves(p pen, reach point) {
	ground := backNamed("fjord").ground
	for q := range p.lattice(point{22, 8}, reach.plus(point{8, 12})) {
		q.dot(ground, 0, 0, 12)
		q.line(sky, 1.3, "M-11,0 C-11,-14.6 11,-14.6 11,0 M-7,0 C-7,-9.4 7,-9.4 7,0")
	}
	medallion(p, ground)
	p.rose(ground, 15)
}

func leaves(p pen, reach point) {
	ground := backNamed("forest").ground
	for q := range p.lattice(point{22, 14}, reach.plus(point{8, 12})) {
		q.twin(moss, "M0,-9 4,-3 2,-3 6,2 3,2 8,7 1,7 1,10 0,10")
	}
	medallion(p, ground)
	p.rose(ground, 15)
}

func midnightSun(p pen, reach point) {
	ground := backNamed("midnight").ground
	for q := range p.lattice(point{18, 11}, reach) {
		q.scaled(4).fill(gold, sparkle)
	}
	medallion(p, ground)
	p.rose(ground, 15)
}
