package art

func (f face) court(p pen) { f.bust(p.scaled(f.height / 140)) }

func (f face) portrait(p pen) { f.bust(p.at(0, largeStrip).scaled((f.height - largeStrip) / 76)) }

func (f face) bust(p pen) {
	p.twin(f.ink, "M0,46 C20,46 34,52 34,70 L0,70")
	p.dot(skin, 0, 35, 13)
	p.dots(soot, 5, 34, 1.3)
	p.twin(gold, "M0,9 6,18 14,11 12,27 0,27")
}
