package solver

var K = [...]int{200, 10, 8, 100}
var W = [...]int32{200, 15, -150, 10, 30, 60, -6, -40, 0, -30, 0, 0}

type order struct {
	noise  int32
	random uint32
}

func newOrder(l *layout, run int) order {
	o := order{random: uint32(run)*2654435761 + 1}
	if run > 0 {
		o.noise = int32(K[3])
	}
	return o
}

func (o *order) score(l *layout, from, to *state, a action, waste uint8) int32 {
	var v int32
	i := a.card.index()
	if from.heads&a.card != 0 {
		v += W[0] + W[1]*int32(l.depth[i])
		if l.depth[i] == 0 {
			v += W[2]
		}
	} else if l.limited {
		n := int32(from.talon.count())
		v += W[6] * (int32(from.turns-to.turns)*n + int32(waste) + 1 - int32(from.waste))
		v += W[10] * int32(from.turns-to.turns)
	} else {
		v += W[11] * int32(waste)
	}
	v += W[3] * int32(to.up.count()-from.up.count())
	v += W[4] * int32((to.up & to.safe()).count())
	f, c, x := l.options(to)
	v += W[5] * int32(((f | c | x) & to.heads).count())
	if a.to != toFoundation {
		v += W[7] + W[8]*int32(i/4)
		if to.heads&a.card.twins() != 0 {
			v += W[9]
		}
	}
	o.random = o.random*1664525 + 1013904223
	return v + int32(o.random>>24)*o.noise>>8
}
