package art

// What a court holds rises from the hand, by at most 30 units, and reaches 12 to each side.

func hand(p pen) {
	p.flood(skin, p.box(point{3.7, 3.5}, 2.6))
	p.line(shading, 0.55, "M-3.4,-1.2 1,-1.2 M-3.4,1.1 1,1.1")
}

func sword(p pen, w wardrobe) {
	const blade = "M0,-31.5 3,-26.6 3,-5 0,-5"
	p.twin(rgb(0x62748A), blade)
	p.at(0, 0.6).stretched(-0.8, 0.98).fill(white, blade)
	p.twin(gold, "M0,-6.6 Q5,-6.4 8.4,-8.6 Q8.6,-3.4 0,-3.4")
	p.dot(gold, 0, 5, 2.5)
	p.dot(w.cloth, 0, -5, 1)
	hand(p)
}

func sceptre(p pen, w wardrobe) {
	p.line(bronze, 2.2, "M0,8 0,-18")
	top := p.at(0, -22)
	for q := range top.around(12) {
		q.fill(oldGold, "M-1.7,-4.6 0,-9 1.7,-4.6")
	}
	top.dot(gold, 0, 0, 5.2)
	top.dot(w.cloth, 0, 0, 3)
	p.dot(gold, 0, -9.6, 2)
	hand(p)
}

func axe(p pen, w wardrobe) {
	p.line(bark, 2.4, "M0,8 0,-29.5")
	blade := p.ground(rgb(0x62748A), p.traced("M-3.4,-26.4 2,-26.4 Q6,-26.4 10,-29.6 C13,-24 12.6,-16 7.6,-10.6 Q7.4,-20 2,-20.6 L-3.4,-20.6"))
	blade.line(white, 1.5, "M9,-30 C11.6,-24 11.4,-16 6.6,-11")
	p.dot(w.light, 0, -23.5, 1.3)
	hand(p)
}

func oakStaff(p pen, w wardrobe) {
	p.line(bark, 2.2, "M0,8 0,-22")
	for _, side := range p.sides() {
		side.at(0.6, -11).turned(52).scaled(1.2).fill(w.cloth, leaf)
		side.at(0.6, -16.6).turned(46).scaled(1.1).fill(moss, leaf)
	}
	p.twin(oldGold, "M0,-31 C3,-30 3.8,-27 3.6,-24 L0,-24")
	p.twin(bark, "M0,-25 4.4,-25 Q4.4,-20 0,-20")
	hand(p)
}

func heldHarp(p pen, _ wardrobe) {
	p.at(0.4, -10.6).scaled(0.31).stretched(0.92, 1.2).harp(bark, bronze, 2)
	hand(p.at(-1, 4))
}

func starWand(p pen, w wardrobe) {
	p.line(bark, 1.5, "M0,8 0,-16")
	star := p.at(1, -21)
	star.rose(oldGold, 9)
	star.dot(w.cloth, 0, 0, 2.2)
	hand(p)
}

func tulip(p pen, _ wardrobe) {
	p.line(moss, 1.5, "M0,7 0,-18")
	for _, side := range p.sides() {
		side.at(0, -5).turned(36).stretched(1.1, 1.4).fill(moss, leaf)
	}
	p.at(0, -17).scaled(1.3).bloom(red, gold)
	hand(p)
}

func raven(p pen, w wardrobe) {
	p.line(oldGold, 0.9, "M-1,-2 -.4,-9 M2,-2 2,-9")
	p.fill(oldGold, "M-5,-26 -11,-23.4 -5,-22.4")
	p.fill(soot, "M-6,-24 C-6,-30 2,-30.6 2.6,-24 C8,-20 9,-12 12.6,-4 L9,-3.4 5,-8.4 C-4,-7 -8,-15 -5,-21")
	p.fill(cobalt, "M-1.4,-20.6 C4,-22 7,-15 8.6,-9 C2,-10 -2.6,-14 -1.4,-20.6")
	p.line(w.light, 0.5, "M.6,-17.6 5,-12 M2.6,-18.4 6,-13.6")
	p.dot(white, -2.6, -25.2, 1)
	hand(p)
}

func dalaHorse(p pen, _ wardrobe) {
	p = p.at(0.5, -3)
	horse := p.ground(rgb(0xE0531F), p.traced("M-6,0 -6,-11 Q-6,-14 -7,-15.6 L-10.6,-14 -12,-17 -7.4,-22 -7,-25.4 "+
		"C-2,-23 -.4,-18 1,-14 L7,-14 Q11,-14 11,-9 L11,0 7.4,0 6,-6 -1,-6 -2.4,0"))
	horse.line(white, 1.3, "M-6,-24 C-3,-21.6 -1.6,-18 -.4,-14")
	horse.dot(white, 3, -14, 4.8)
	horse.dot(cobalt, 3, -14, 3.6)
	horse.dot(gold, 3, -14, 1.8)
	horse.line(gold, 0.9, "M-7,-11 -1,-11.6 M-10,-19.6 -7.6,-15")
	p.dot(white, -6.8, -19.4, 0.7)
	p.flood(bark, p.at(2.4, 0.6).box(point{10, 0.9}, 0.9))
	hand(p.at(0, 4.6))
}

func lur(p pen, w wardrobe) {
	p.fill(bronze, "M-1,8 -1.3,-8 C-1.6,-18 -3,-24 -7.4,-28 L7.4,-28 C3,-24 1.6,-18 1.3,-8 L1,8")
	p.fill(gold, "M0,8 0,-28 -7.4,-28 C-3,-24 -1.6,-18 -1.3,-8 L-1,8")
	p.flood(bark, p.at(0, -28.4).box(point{8, 1.1}, 1.1))
	p.fill(w.dark, "M1.4,-19 12,-19 9,-14.6 12,-10 1.4,-10")
	p.at(5.2, -14.5).stretched(1.8, 2.5).fill(gold, lozenge)
	hand(p)
}

func bow(p pen, _ wardrobe) {
	p.line(bark, 2.1, "M1,-30 C0,-26 10,-20 9,-9 Q8.6,1 2,8")
	p.line(soot, 0.45, "M1,-29 2,8")
	p.line(bronze, 1.2, "M-3,7 -3,-24")
	p.at(-3, 0).twin(rgb(0x62748A), "M0,-30 2.8,-22.4 0,-23.6")
	p.at(-3, 0).twin(red, "M0,-14 2.6,-11.6 2.6,-6 0,-8.4")
	hand(p.at(-1, 0))
}

func spear(p pen, _ wardrobe) {
	p.line(bronze, 1.9, "M0,8 0,-18")
	const head = "M0,-31.5 Q1.6,-26 4,-22 L1,-17 0,-17"
	p.twin(rgb(0x62748A), head)
	p.mirrored().fill(rgb(0x8394A5), head)
	p.fill(red, "M1,-16 Q6,-17 12,-13.6 Q7,-12 1,-9.6")
	hand(p)
}
