package art

func harpQueen(p pen, w wardrobe) {
	p.twin(oldGold, "M0,-14 C10,-14 15,-8 15,2 Q15,9 11,12 L0,12")
	neck(p)
	features(p, bronze, 1)
	lips(p.at(1.2, 0))
	for _, side := range p.sides() {
		q := side.at(12.6, 5).turned(-5)
		braid(q, gold, 5)
		q.at(0, 20.4).twin(gold, "M0,0 1.6,0 Q4,4 0,7")
		q.at(0, 20.4).twin(w.dark, "M0,-.6 3.8,-2 3.8,2 0,.6")
	}
	partedHair(p, gold)
	p.twin(w.cloth, "M0,-22 Q2,-16 5,-20.6 Q7,-14.6 12.4,-18.6 L10.4,-10.6 Q5,-12.6 0,-12.6")
	p.dot(oldGold, 0, -23.2, 1.9)
	p.dots(oldGold, 5.4, -21.6, 1.7)
	p.dots(oldGold, 12.8, -19.4, 1.7)
	p.line(paper, 1.2, "M-10.6,-12 Q0,-15.6 10.6,-12")
}

func luciaQueen(p pen, w wardrobe) {
	hair := rgb(0x7A4423)
	locks := p.ground(hair, p.twinned("M0,-14 C10,-14 15,-8 15,2 C15,8 20,10 19,17 C18.4,22 21,24 17,29 C10,27 8,20 7,14 L0,14"))
	locks.lines(copper, 0.6, "M13,6 C13,11 17,12 16,18 Q15.6,22 17,25 M10.4,11 C11,15 13,15 12.6,20")
	neck(p)
	features(p, hair, 0)
	lips(p)
	partedHair(p, hair)
	for q := range p.at(0, 22).turned(180).collar(9, 34, 20) {
		q = q.turned(180)
		q.fill(w.cloth, "M-1.3,0 1.3,0 1.3,-8 -1.3,-8")
		q.at(0, -8.3).twin(oldGold, "M0,0 C3,-.6 2,-3.4 0,-6")
	}
	p.line(oldGold, 3, "M-13.4,-8.4 Q0,-15.4 13.4,-8.4")
	for q := range p.at(0, 16).turned(180).collar(10.5, 28, 28) {
		q.at(-3, 0).turned(70).scaled(0.7).fill(pine, leaf)
		q.dot(red, 2.4, -0.8, 1.1)
	}
}

func midsummerQueen(p pen, w wardrobe) {
	for _, curl := range [...]point{{11, -5}, {13.6, 2}, {14, 9}, {12.6, 16}} {
		p.dots(copper, curl.x, curl.y, 5.2)
	}
	p.twin(copper, "M0,0 12,0 12,15 0,15")
	p.lines(rgb(0x93401A), 0.6, "M16,0 Q17.6,4 14,5 M16.4,7.6 Q17.6,11.6 13.6,12 M15.4,15 Q15,19.6 11,18")
	neck(p)
	features(p, copper, -1)
	lips(p.at(-1.2, 0))
	partedHair(p, copper)
	gilded(p, "M0,-25.6 3.8,-18.6 9.4,-23 8.6,-12 0,-12")
	for i, place := range [...]point{{13, -7.4}, {7, -11.4}} {
		for _, side := range p.sides() {
			q := side.at(place.x, place.y)
			q.turned(42+24*float64(1-i)).scaled(0.85).fill(w.cloth, leaf)
			if i == 0 {
				q.flower(white, oldGold, 3.7)
			} else {
				q.flower(cobalt, gold, 3.7)
			}
		}
	}
	p.at(0, -12.6).flower(white, oldGold, 4.2)
}

func snowQueen(p pen, w wardrobe) {
	p.twin(w.light, "M0,-13 11,-13 C18,-6 18,8 22,20 Q14,20 6,14 L0,14")
	p.twin(soot, "M0,-14 C10,-14 14,-8 14,2 Q14,9 9,13 L0,13")
	neck(p)
	features(p, soot, 1)
	lips(p.at(1.2, 0))
	partedHair(p, soot)
	for _, side := range p.sides() {
		coil := side.at(14.6, 2)
		coil.dot(soot, 0, 0, 4.9)
		coil.ring(steel, 0.55, 3)
		coil.dot(gold, 0, 0, 1.2)
		coil.at(-1, 8).stretched(1.5, 2.6).fill(gold, lozenge)
	}
	gilded(p, "M0,-25.8 3.4,-20.4 7,-23.8 9,-18 14.4,-20 10,-10 Q5,-12 0,-12")
	p.at(0, -17.4).stretched(2.4, 3.6).fill(cobalt, lozenge)
	p.dots(white, 7.4, -14.8, 1.2)
}
