package art

import "harpan/game"

// ace draws the suit's emblem in a wreath round the pen's origin.
func (f face) ace(p pen) {
	p = p.scaled(min(1, f.height/146))
	w := f.wardrobe()
	p.dot(w.wall, 0, 0, 32)
	for _, end := range [...]pen{p, p.turned(180)} {
		for _, side := range end.sides() {
			for i := range 5 {
				q := side.turned(84-13.6*float64(i)).at(0, -35.5)
				q.turned(-52).scaled(0.72).fill(oldGold, leaf)
				q.turned(-112).scaled(0.62).fill(oldGold, leaf)
			}
			side.at(0, -38).turned(52).scaled(1.1).fill(w.cloth, leaf)
			side.dot(oldGold, 9, -51, 1.2)
		}
		end.line(w.cloth, 1, "M0,-35 0,-45")
		end.at(0, -44).scaled(1.2).bloom(w.cloth, gold)
		end.dot(w.cloth, 35.6, 0, 1.7)
	}
	f.emblem(p, 50)
}

// emblem draws a big pip with a rose in it. The ace of spades, by custom the maker's card, has the harp.
func (f face) emblem(p pen, height float64) {
	p = p.scaled(height / 100)
	switch f.suit {
	case game.Spades:
		p.at(0, -4).pip(f.ink, f.suit, 100)
		p.at(3, -4).scaled(0.39).harp(gold, paper, 2.6)
	case game.Hearts:
		p.at(0, 6).pip(f.ink, f.suit, 100)
		p.at(0, 4).rose(paper, 19)
	case game.Clubs:
		p.at(0, -4).pip(f.ink, f.suit, 100)
		for _, lobe := range [...]point{{0, -31}, {-26, 6.5}, {26, 6.5}} {
			p.at(lobe.x, lobe.y).rose(paper, 12)
		}
	case game.Diamonds:
		p.pip(f.ink, f.suit, 110)
		p.rose(paper, 19)
	}
}
