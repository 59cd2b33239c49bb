package art

import "image/color"

// Heads are drawn round the point between the eyes. The chin is at y=14 and a crown sits at y=-8.

// features draws a face whose gaze is -1 to the left, 0 ahead or 1 to the right.
func features(p pen, brows color.NRGBA, gaze float64) {
	within := p.ground(skin, p.twinned("M0,-11 11.5,-11 11.5,1 C11.5,9 6,14.5 0,14.5"))
	p = p.at(1.2*gaze, 0)
	within.at(1.2*gaze, 0).dots(blush, 7.6, 5.4, 2.9)
	for _, side := range p.sides() {
		side.fill(white, "M2.3,0 Q5.2,-3.4 8.3,-.2 Q5.2,2.4 2.3,0")
	}
	p.at(0.7*gaze, 0).dots(soot, 5.2, -0.4, 1.55)
	p.twin(soot, "M2,.2 Q5,-4.6 9,-.3 Q5,-2.9 2,.2")
	p.twin(brows, "M2,-3.5 2,-4.7 Q5.8,-6.6 9.2,-3.5 Q5.8,-4.9 2,-3.5")
	if gaze < 0 {
		p = p.mirrored()
	}
	p.fill(shading, "M0,-2.5 2.5,5.2 Q.4,6.6 -1.8,5.4 L.2,4.6")
}

func lips(p pen) { p.twin(red, "M0,8.7 Q1.3,7.4 3.3,9 Q2,11.4 0,11.4") }

func smile(p pen) { p.twin(falu, "M0,9.4 Q2,9.4 3.7,8.2 Q2.4,11 0,11") }

func neck(p pen) { p.twin(shading, "M0,8 4.6,8 4.6,16 Q3,19 0,19") }

func moustache(p pen, hair color.NRGBA) {
	p.dot(falu, 0, 9.6, 2)
	p.twin(hair, "M0,6.4 C3,4.8 6,8.6 11,7 C9.6,12 3.4,11.6 0,8.6")
}

// gilded fills a mirrored shape with gold, its right half in shade.
func gilded(p pen, half path) {
	p.twin(gold, half)
	p.fill(oldGold, half)
}

// circlet is the jewelled band of a crown.
func circlet(p pen, band, jewels color.NRGBA) {
	p = p.at(0, -9.6)
	p.flood(band, p.box(point{13.6, 2.2}, 1.2))
	for q := range p.row(5, 11) {
		q.scaled(1.45).fill(jewels, lozenge)
	}
}

// braid plaits hair downwards from the origin.
func braid(p pen, hair color.NRGBA, links int) {
	p.stretched(1, float64(links)).fill(blended(hair, bark, 0.55), "M-2,0 2,0 2,3.8 -2,3.8")
	for i := range links {
		q := p.at(0, 3.8*float64(i))
		q.fill(hair, "M-3.2,-1.2 Q1.4,-.6 .9,3.4 Q-3.8,3 -3.2,-1.2")
		q.fill(hair, "M3.2,.7 Q-.6,1.4 -.7,5.3 Q3.8,4.9 3.2,.7")
	}
}

// partedHair frames a queen's forehead.
func partedHair(p pen, hair color.NRGBA) {
	p.twin(hair, "M0,-14 C9,-14 14,-9 13.4,4 L11,4 C11,-3 8,-6.4 0,-8.4")
}
