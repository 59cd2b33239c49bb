package art

import "image/color"

const (
	// leaf grows ten units upwards from the origin.
	leaf path = "M0,0 Q4.6,-5 0,-10 Q-4.6,-5 0,0"
	// lozenge reaches one unit from the origin.
	lozenge path = "M0,-1 1,0 0,1 -1,0 Z"
	// sparkle is a star of four points that reaches one unit from the origin.
	sparkle path = "M0,-1 Q.16,-.16 1,0 Q.16,.16 0,1 Q-.16,.16 -1,0 Q-.16,-.16 0,-1"
)

// rose draws the eight-petalled star of Selbu's knitting.
func (p pen) rose(ink color.NRGBA, radius float64) {
	o := p.shape.reset()
	for q := range p.scaled(radius / 10).around(4) {
		o.trace("M.45,-1.1 .45,-6.2 4.25,-10 4.25,-4.9 M-.45,-1.1 -4.25,-4.9 -4.25,-10 -.45,-6.2", q.frame)
	}
	p.flood(ink, o)
}

// flower draws round petals about a heart.
func (p pen) flower(petals, heart color.NRGBA, radius float64) {
	for q := range p.around(6) {
		q.dot(petals, 0, -radius*0.64, radius*0.36)
	}
	p.dot(heart, 0, 0, radius*0.38)
}

// bloom draws a tulip's head, ten units tall, on the origin.
func (p pen) bloom(petals, heart color.NRGBA) {
	p.stretched(1.2, 1).fill(heart, leaf)
	p.twin(petals, "M0,0 C4.6,0 5.6,-4 4.8,-9 Q1,-7.6 0,-3.4")
}

// harp draws the instrument that the game is named after, 100 units tall round the origin.
func (p pen) harp(wood, strings color.NRGBA, gauge float64) {
	p.line(strings, gauge, "M-25,-44 -25,38 M-15,-42 -15,36 M-5,-36 -5,25 M5,-27 5,13 M15,-23 15,1")
	p.fill(wood, "M-40,-46 C-22,-56 -6,-46 5,-36 C15,-27 26,-26 36,-34 Q45,-34 44,-24 L1,50 -26,50 C-44,20 -48,-14 -40,-46 "+
		"M-32,-38 C-38,-12 -35,14 -22,38 L27,-18 C15,-15 6,-20 -2,-27 C-11,-35 -21,-42 -32,-38")
	p.dot(wood, -39, -44, 7.5)
}
