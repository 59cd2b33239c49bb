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
