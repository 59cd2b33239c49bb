package art

// ace draws the suit's emblem in a wreath round the pen's origin.
func (f face) ace(p pen) {
	p = p.scaled(min(1, f.height/140))
	p.ring(bronze, 0.7, 33)
	for q := range p.around(24) {
		q.at(0, -34.5).scaled(0.55).fill(bronze, leaf)
	}
	f.emblem(p, 50)
}

// emblem draws a big pip with a rose cut out of it.
func (f face) emblem(p pen, height float64) {
	p.pip(f.ink, f.suit, height)
	p.at(0, -height*0.02).rose(paper, height*0.18)
}
