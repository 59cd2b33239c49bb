package art

import "image/color"

// Clothes are patterned in rings round the neck, like the yoke of a knitted jersey.

// dressed fills a pair of shoulders, and gives a pen for their pattern that starts between the eyes.
func dressed(p pen, cloth color.NRGBA, half path) pen {
	return p.ground(cloth, p.twinned(half)).at(0, eyeLevel)
}

func cloak(p pen, w wardrobe) pen {
	return dressed(p, w.cloth, "M0,40 13,40 C28,43 40,49 40,71 L0,71")
}

func gown(p pen, cloth color.NRGBA) pen {
	return dressed(p, cloth, "M0,45 7,45 C14,49 24,47 31,53 Q38,59 38,71 L0,71")
}

func jersey(p pen, cloth color.NRGBA) pen {
	return dressed(p, cloth, "M0,44 8,44 C16,48 27,47 33,53 Q38,58 38,71 L0,71")
}

func ermineCloak(p pen, w wardrobe) {
	p = cloak(p, w)
	p.dot(gold, 0, 0, 34.6)
	p.dot(white, 0, 0, 32.6)
	const tail = "M0,-1.8 C1.6,.6 1.2,1.8 0,1.8 C-1.2,1.8 -1.6,.6 0,-1.8"
	for q := range p.collar(16, 28.8, 70) {
		q.fill(soot, tail)
	}
	for q := range p.turned(8).collar(16, 23, 70) {
		q.fill(soot, tail)
	}
	for q := range p.collar(9, 39.4, 60) {
		q.flower(gold, w.dark, 2.2)
	}
}

func starCloak(p pen, w wardrobe) {
	p = cloak(p, w)
	p.dot(gold, 0, 0, 26)
	p.dot(cobalt, 0, 0, 24.4)
	for q := range p.collar(18, 32, 60) {
		q.rose(paper, 4)
	}
	p.ring(w.light, 1, 38.4)
	for q := range p.collar(6, 42, 60) {
		q.scaled(1.3).fill(gold, lozenge)
	}
}

func studdedCloak(p pen, w wardrobe) {
	p = cloak(p, w)
	for q := range p.collar(12, 28, 75) {
		q.fill(gold, "M-2.9,0 2.9,0 0,8")
		q.dot(paper, 0, 11, 1.2)
	}
	p.dot(navy, 0, 0, 28.4)
	p.ring(paper, 0.8, 26.4)
	for _, side := range p.sides() {
		side.at(19.6, 18).brooch(w, 4.2)
	}
}

func leafCloak(p pen, w wardrobe) {
	p = cloak(p, w)
	for q := range p.collar(10, 32, 70) {
		q.turned(180).scaled(0.95).fill(w.light, leaf)
	}
	for q := range p.turned(5).collar(10, 24.6, 75) {
		q.turned(180).fill(gold, leaf)
	}
	p.dot(red, 0, 0, 24.6)
	p.ring(paper, 0.9, 24.6)
}

func (p pen) brooch(w wardrobe, radius float64) {
	p.flower(gold, gold, radius)
	p.dot(w.cloth, 0, 0, radius*0.42)
}

func lacedBodice(p pen, w wardrobe) {
	p = gown(p, navy)
	p.twin(white, "M0,10 12,10 12,30 0,30")
	p.lines(paper, 1, "M27,16 Q23,28 26,40 M31,18 Q27,29 30,40 M35,22 Q31,30 34,40")
	p.twin(w.cloth, "M0,27 Q8,26 9,14 L23,14 Q19,28 22,40 L0,40")
	p.twin(w.dark, "M0,27 Q3,27 5,25 L4,40 0,40")
	p.lines(gold, 0.8, "M-4,27.6 4,31 -4,34.4")
	p.at(0, 22.6).brooch(w, 3)
}

func starryGown(p pen, w wardrobe) {
	p = gown(p, w.cloth)
	for q := range p.collar(11, 35, 60) {
		q.scaled(3).fill(gold, sparkle)
	}
	for q := range p.collar(11, 27, 70) {
		q.dot(white, 0, 0, 2.9)
	}
	p.dot(white, 0, 0, 27)
	for q := range p.collar(11, 26.6, 70) {
		q.dot(w.cloth, 0, 0, 0.8)
	}
	p.at(0, 22).stretched(2, 2.8).fill(w.cloth, lozenge)
}

func floweredShawl(p pen, w wardrobe) {
	p = gown(p, w.cloth)
	for q := range p.at(0, 28).row(4.4, 38) {
		q.line(w.light, 0.7, "M0,-12 0,12")
	}
	p.twin(gold, "M0,10 34,10 31,21 0,36")
	p.twin(w.dark, "M0,10 32,10 29,19.8 0,33.8")
	p.twin(white, "M0,12 8,12 Q7,21 0,25")
	for _, side := range p.sides() {
		side.at(13, 23.6).flower(paper, red, 2.6)
		side.at(21.4, 20).flower(red, gold, 2.3)
		side.at(9.4, 26).turned(-116).scaled(0.5).fill(w.light, leaf)
	}
	p.at(0, 28).brooch(w, 3.2)
}

func beadedGown(p pen, w wardrobe) {
	p = gown(p, w.cloth)
	for q := range p.collar(9, 29, 65) {
		q.fill(w.light, "M-2.3,0 2.3,0 0,11")
	}
	p.dot(cobalt, 0, 0, 29.4)
	p.ring(gold, 1, 29.2)
	for q := range p.collar(7.5, 25.6, 60) {
		q.dot(white, 0, 0, 1.35)
	}
	for q := range p.collar(7.5, 21.6, 50) {
		q.dot(gold, 0, 0, 1.1)
	}
	p.at(0, 29).brooch(w, 3.8)
}

func roseJersey(p pen, w wardrobe) {
	p = jersey(p, w.cloth)
	p.dot(white, 0, 0, 33)
	for q := range p.collar(21, 27.4, 65) {
		q.rose(w.cloth, 4.2)
	}
	for q := range p.collar(7, 32.6, 60) {
		q.fill(white, "M-2,0 2,0 0,3.4")
		q.at(2.4, 7).scaled(0.9).fill(white, lozenge)
	}
	p.dot(w.dark, 0, 0, 22)
}

func checkedJersey(p pen, w wardrobe) {
	p = jersey(p, w.cloth)
	for q := range p.at(0, 28).lattice(point{10, 7}, point{38, 14}) {
		q.stretched(3.4, 4.8).fill(gold, lozenge)
	}
	p.twin(w.dark, "M0,12 14,12 19,21.4 6,27 0,21")
	p.twin(white, "M0,12 12,12 16.6,20.4 6.2,24.8 0,19")
}

func stripedJersey(p pen, w wardrobe) {
	p = jersey(p, w.cloth)
	for i := range 6 {
		p.at(0, 19+3.8*float64(i)).line(paper, 1.2, "M-40,0 40,0")
	}
	p.twin(w.dark, "M5,12 21,12 Q18,28 22,40 L7,40")
	for i := range 3 {
		p.dots(gold, 10, 23+4.6*float64(i), 1.2)
	}
	p.twin(red, "M0,14 8,13 Q7,19 2,21 L5,29 0,26")
}

func mailShirt(p pen, w wardrobe) {
	p = jersey(p, w.cloth)
	for _, radius := range [...]float64{33, 29, 25, 21} {
		for q := range p.collar(290/radius, radius, 62) {
			q.dot(w.dark, 0, 0, 3.1)
			q.dot(w.light, 0, -0.3, 2.5)
		}
	}
	p.dot(gold, 0, 0, 20.6)
	shield := p.at(-28, 31)
	shield.dot(gold, 0, 0, 13)
	shield.dot(paper, 0, 0, 11.6)
	for q := range shield.around(4) {
		q.fill(red, "M0,0 0,-11.6 Q4.8,-11.6 8.2,-8.2")
	}
	shield.dot(w.dark, 0, 0, 3)
}
