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
	pattern func(p pen, ground color.NRGBA, reach point)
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
			border, band, rule := max(p.whole(2.2), 2/p.unit()), p.whole(3.4), p.whole(0.8)
			p.flood(d.ground, p.box(inset(border), 5.4))
			field := inset(border + band + rule/2)
			d.pattern(p.inside(p.box(field, 2.4)), d.ground, field)
			p.follow(faded(gold, min(1, 0.9/rule)), rule, p.box(field, 2.4))
		})
	})
}

// medallion clears a disc with a beaded rim.
func medallion(p pen, ground color.NRGBA) {
	p.dot(ground, 0, 0, 27.5)
	p.ring(gold, 1, 25.5)
	p.dot(paper, 0, 0, 19.5)
	for q := range p.around(28) {
		q.dot(gold, 0, 22.3, 1)
	}
}

// knitting is Selbu roses in a trellis.
func knitting(p pen, ground color.NRGBA, reach point) {
	wool := blended(ground, paper, 0.9)
	for q := range p.at(18, 0).lattice(point{36, 18}, reach.plus(point{18, 18})) {
		q.fill(blended(ground, black, 0.24), "M0,-15 15,0 0,15 -15,0")
		q.rose(wool, 8.6)
		for _, side := range q.sides() {
			for i := range 5 {
				side.at(3.6*float64(i), 3.6*float64(i)-18).scaled(1.25).fill(gold, lozenge)
			}
		}
	}
	p.scaled(33).fill(paper, lozenge)
	p.scaled(30).line(ground, 0.03, lozenge)
	p.rose(ground, 16)
	for q := range p.around(4) {
		q.at(0, -21).scaled(3).fill(ground, lozenge)
	}
}

// waves is a swell round two herrings.
func waves(p pen, ground color.NRGBA, reach point) {
	const swell = "M-60,0 Q-55,-5 -50,0 Q-45,5 -40,0 Q-35,-5 -30,0 Q-25,5 -20,0 Q-15,-5 -10,0 Q-5,5 0,0 " +
		"Q5,-5 10,0 Q15,5 20,0 Q25,-5 30,0 Q35,5 40,0 Q45,-5 50,0"
	for y := 0.0; y < reach.y+8; y += 13 {
		q := p.at(0, -y)
		q.line(blended(ground, sky, 0.4), 4.4, swell)
		q.line(paper, 1, swell)
		for bubble := range q.at(5, -8.9).row(20, 50) {
			bubble.dot(sky, 0, 0, 1.1)
		}
	}
	medallion(p, ground)
	for fish := range p.around(2) {
		fish = fish.at(0, -7)
		fish.fill(ground, "M-15,1 C-9,-7 3,-7 9,-1 L14.4,-4.4 13,.4 15,5 9,2 C2,6 -9,7 -15,1")
		fish.line(paper, 0.7, "M-7.6,-3 Q-5.4,.4 -7.6,4 M-3,-2 -1,.2 -3,2.4 M.6,-1.8 2.6,.2 .6,2.2 M4,-1.2 5.6,.2 4,1.6")
		fish.dot(gold, -10.4, 0, 1.1)
	}
}

// leaves is sprigs of lingonberry.
func leaves(p pen, ground color.NRGBA, reach point) {
	for stem := range p.row(29, reach.x) {
		stem.flood(moss, stem.box(point{0.5, reach.y}, 0))
		for y := 1.0; y < reach.y; y += 12.4 {
			for _, side := range stem.at(0, -y).sides() {
				side = side.at(0.8, 0).turned(48).stretched(1.1, 1.3)
				side.fill(rgb(0x3F8455), leaf)
				side.fill(rgb(0x9CC58A), "M0,0 Q-4.6,-5 0,-10")
			}
		}
	}
	for y := 6.2; y < reach.y; y += 12.4 {
		p.dots(rgb(0xE2573F), 14.5, -y, 1.9)
	}
	medallion(p, ground)
	for q := range p.around(4) {
		q.at(0, -5.6).scaled(1.15).bloom(red, gold)
		q.turned(45).at(0, -4).stretched(0.9, 1.3).fill(ground, leaf)
	}
	p.dot(gold, 0, 0, 3)
}

// midnightSun is the sun among the stars.
func midnightSun(p pen, ground color.NRGBA, _ point) {
	for i, radius := range [...]float64{64, 51, 38} {
		p.dot(blended(ground, rgb(0x4A55A8), 0.16*float64(i+1)), 0, 0, radius)
	}
	for i, radius := range [...]float64{44.5, 57.5, 70.5, 83.5} {
		step := 360 / float64(16+4*i)
		for q := range p.turned(180).collar(step, radius, 91) {
			q.scaled(3.6).fill(gold, sparkle)
			q.dot(paper, radius*step/115, -0.6, 0.8)
		}
	}
	for q := range p.around(16) {
		q.fill(gold, "M-3.4,-19 0,-36 3.4,-19")
		q.turned(11.25).fill(copper, "M-2,-22 0,-30 2,-22 0,-20")
	}
	p.dot(gold, 0, 0, 17)
	p.rose(ground, 12.4)
}
