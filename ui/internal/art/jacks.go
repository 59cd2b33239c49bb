package art

func farmhand(p pen, w wardrobe) {
	p.twin(oldGold, "M0,-10 13,-10 Q16,0 14.6,7 L10,7 0,0")
	neck(p)
	features(p, bronze, 1)
	smile(p.at(1.2, 0))
	p.fill(oldGold, "M-12,-9 12,-9 12,-3 8,-6.4 4,-5.6 1,-7 -5,-5.4 -8,-6.4 -12,-2")
	hat := p.ground(cobalt, p.traced("M-13,-10 C-13,-20 -6,-25 3,-24.6 C12,-24 18,-18 18.6,-9 L14,-13 13,-10"))
	for q := range hat.at(0, -17).lattice(point{5, 3.2}, point{18, 7}) {
		q.scaled(0.9).fill(paper, lozenge)
	}
	p.dot(w.cloth, 18.6, -6.6, 3.2)
	cuff := p.ground(navy, p.at(0, -10).box(point{13.8, 2.8}, 2))
	for q := range cuff.at(0, -10).row(2.6, 12) {
		q.line(sky, 0.7, "M0,-3 0,3")
	}
}

func herald(p pen, w wardrobe) {
	p.twin(soot, "M0,-11 12.6,-11 C15,-4 14,4 17,8 Q16,13 9,12.6 L0,12")
	neck(p)
	features(p, soot, -1)
	smile(p.at(-1.2, 0))
	p.twin(soot, "M0,-11 12,-11 12,-2 10,-6.6 0,-6.6")
	p.fill(pine, "M4,-14 C2,-22 -6,-27 -19,-24 C-15,-21.6 -14,-16 -2,-13")
	p.line(gold, 0.7, "M3,-14 Q-3,-23 -16,-23.6")
	p.fill(w.cloth, "M-13,-9 C-21,-12 -17,-17 -6,-18.4 C4,-22 19,-22 19,-14.4 Q18,-10 13,-9")
	p.line(gold, 0.8, "M-8,-11 -11,-15.6 M-2,-11 -2.6,-17.6 M4,-11 5.6,-19 M9,-11 13.6,-17.6")
	p.flood(w.dark, p.at(0, -9.6).box(point{13.6, 1.9}, 1.4))
	p.dot(gold, -8, -9.8, 2.4)
}

func hunter(p pen, w wardrobe) {
	p.twin(bark, "M0,-10 13,-10 Q14.6,-2 12.6,3 L0,0")
	p.dots(shading, 12, 2, 2.5)
	neck(p)
	features(p, bark, 1)
	smile(p.at(1.2, 0.8))
	p.at(1.2, 0).twin(bark, "M0,6.6 Q2.4,5.8 6.4,7.6 Q2.6,9 0,7.8")
	p.twin(bark, "M9,-8 12,-8 12,2 10.4,1")
	p.at(8, -12).turned(28).stretched(1.2, 1.6).fill(red, leaf)
	p.at(9, -12).turned(56).scaled(1.2).fill(oldGold, leaf)
	p.twin(w.cloth, "M0,-22.4 Q5,-25 8,-23 L11.4,-10 0,-10")
	p.twin(gold, "M0,-14 10.4,-14 11.3,-10.6 0,-10.6")
	p.twin(w.dark, "M0,-11 Q12,-11 19.6,-13 Q18,-6.6 0,-6.8")
}

func viking(p pen, w wardrobe) {
	p.twin(copper, "M0,-10 13,-10 C15,0 15,8 17.6,15 L13.6,13 12,16.6 9,13 0,13")
	neck(p)
	features(p, copper, 0)
	smile(p)
	const dome = "M0,-25 C7,-22 13,-17 13.4,-7 L0,-7"
	p.twin(rgb(0x8394A5), dome)
	p.fill(rgb(0x62748A), dome)
	p.twin(gold, "M0,-26.4 1.6,-23.6 1.6,-9.6 13.9,-9.6 13.9,-5.8 1.5,-5.8 1.7,3 0,4.6")
	for q := range p.at(0, -7.7).row(3.8, 12) {
		q.dot(w.cloth, 0, 0, 0.7)
	}
}
