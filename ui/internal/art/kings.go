package art

func winterKing(p pen, w wardrobe) {
	p.twin(steel, "M0,-10 13,-10 C16,0 16,8 19,16 L0,16")
	features(p, rgb(0x6F7F8F), 0)
	beard := p.ground(white, p.twinned("M0,7 Q8,9 11.6,1 L13.4,1 C15,16 10,27 5,33 L0,25"))
	beard.lines(steel, 0.6, "M3.4,14 4.6,29 M7,13.4 7.2,24 M10.4,12 9.8,19")
	moustache(p, steel)
	gilded(p, "M0,-26 3.6,-16 7.4,-23.5 10,-15.5 15.6,-22 13,-10 0,-10")
	circlet(p, w.cloth, w.light)
}

func summerKing(p pen, w wardrobe) {
	for i := range 3 {
		p.dots(oldGold, 12.4+0.6*float64(i), -4+5.4*float64(i), 3.8)
	}
	features(p, bronze, -1)
	p.twin(oldGold, "M0,7 Q8,9 11.6,2 L14,4 C15,16 9,23 0,23")
	for q := range p.at(0, 9).collar(25, 12.4, 80) {
		q.dot(oldGold, 0, 0, 3.5)
		q.line(bronze, 0.6, "M-1.7,-.6 C-1.7,2.2 1.7,2.2 1.7,-.6")
	}
	moustache(p.at(-1, 0), rgb(0xF8DC8C))
	const dome = "M0,-20 C7,-25 16.5,-22 15,-15 L12.6,-10 0,-10"
	p.twin(w.cloth, dome)
	p.lines(gold, 2, "M0,-19.6 C7,-24.6 16.5,-22 14.6,-15 L12.4,-10 M0,-19 C5,-21 8,-17 6.4,-10")
	p.line(gold, 2.2, "M0,-10 0,-22")
	p.dot(oldGold, 0, -23.4, 2.4)
	circlet(p, gold, w.dark)
}

func jarl(p pen, w wardrobe) {
	p.twin(blended(copper, bark, 0.4), "M0,-10 13,-10 C15.6,-2 16.4,6 15,14 L0,14")
	features(p, copper, 1)
	for _, side := range p.sides() {
		braid(side.at(5.4, 16), copper, 3)
		side.at(5.4, 28).fill(copper, "M-2,0 2,0 0,6")
		side.flood(gold, side.at(5.4, 28).box(point{2.6, 1.1}, 0.5))
	}
	p.twin(copper, "M0,7 Q8,9 11.6,1 L13,1 C14,10 11,16 7,18.4 Q3,18.6 0,16.6")
	moustache(p.at(1, 0), rgb(0x93401A))
	gilded(p, "M0,-24.5 3.4,-24.5 3,-17.6 7,-17.6 8,-23 15,-22 13,-10 0,-10")
	p.at(0, -15.6).stretched(2, 2.6).fill(w.cloth, lozenge)
	p.dots(paper, 10.6, -17, 1.2)
	circlet(p, w.dark, gold)
}

func forestKing(p pen, w wardrobe) {
	p.twin(blended(bark, soot, 0.4), "M0,-10 13,-10 C15,-2 15,4 17,8 Q17,14 11,14 L0,14")
	features(p, bark, -1)
	beard := p.ground(bark, p.twinned("M0,7 Q8,9 11.6,1 L13.4,1 C14.6,16 9,25 0,31"))
	beard.line(bronze, 0.7, "M-9,13 0,18 9,13 M-7.4,17.6 0,22 7.4,17.6 M-4.6,22.6 0,25.6 4.6,22.6")
	moustache(p.at(-1, 0), rgb(0x96653A))
	gilded(p, "M0,-21 1.4,-21 Q2,-14 6,-14 Q10,-14 11.4,-19 L14,-18.6 13,-10 0,-10")
	for _, tip := range [...]pen{p.at(0, -20.6), p.at(12.6, -18.4).turned(16), p.at(-12.6, -18.4).turned(-16)} {
		tip.dots(oldGold, 2.3, 0, 2)
		tip.dot(oldGold, 0, -3, 2.1)
		tip.dot(red, 0, -0.6, 1.1)
	}
	circlet(p, w.cloth, gold)
}
