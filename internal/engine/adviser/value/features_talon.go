package value

import (
	"math/bits"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// addTalon describes each known card of waste and stock with its place in the order.
func (s *survey) addTalon() {
	cursor, played := s.Cursor(), 0
	for i, c := range s.Order[:s.Known] {
		kind := s.of(c) - talonNow
		zone, phase := 0, 0
		switch {
		case i >= cursor:
			zone = 2 + min((i-cursor)/6, 2)
		case i >= cursor-3:
			zone = 1
		}
		if s.Rules.Draw == game.DrawThree {
			phase = i % 3
		}
		s.add(talonRows + (((int(s.Turns)*5+zone)*3+phase)*talonKinds+kind)*rankBands + band[c.Rank()])
		if s.of(c) == talonBuried && i+1 < int(s.Known) {
			cover := s.Order[i+1]
			bands := band[c.Rank()]*rankBands + band[cover.Rank()]
			s.add(coverRows + (bands*talonKinds+s.of(cover)-talonNow)*3 + min(played, 2))
		}
		played += count(s.Ever, c)
	}
}

// addObstacles describes each talon card that cannot be played with those that lie in its way.
func (s *survey) addObstacles() {
	var inTheWay board.Set
	drawn := 0
	if s.Awaited == board.Stock {
		drawn = int(s.Rules.Draw)
	}
	for i := int(s.Known) - 1; i >= 0; i-- {
		c := s.Order[i]
		if i < front && s.Rules.Draw == game.DrawThree && (s.Unlimited() || s.Turns > 0) {
			s.add(frontRows + (i*ranks+c.Rank())*talonKinds + s.of(c) - talonNow)
		}
		if s.of(c) < talonReached {
			continue
		}
		if s.of(c) == talonReached {
			inTheWay, drawn = 0, 0
		}
		waitsForThis := inTheWay & (c.Above() | kinOf[c&63].children)
		dig := (int(s.Turns)*ranks+c.Rank())*digs + min(inTheWay.Len()+drawn, digs-1)
		s.add(digRows + (dig*2+min((inTheWay&board.Kings).Len(), 1))*2 + min(waitsForThis.Len(), 1))
		inTheWay |= c.Set()
	}
}

// nearness is how close a talon card is to having a move, wherever it lies.
type nearness = int

const (
	needed nearness = iota // it has a move that lets another card on
	playable
	oneCardAway
	king
	distant
	nearnesses
)

// addTiming describes when each talon card comes on top, with how near it is to a move.
func (s *survey) addTiming() {
	stuckHeads := s.Heads &^ s.Now
	rising := s.Rising | s.Rising.Due()
	classes := [...]board.Set{
		needed:      s.Wanted&stuckHeads.Parents() | rising,
		playable:    s.Wanted,
		oneCardAway: s.Unseen.Children() | ((s.Unseen|s.Talon)&rising)<<4,
		king:        board.Kings,
	}
	var near [board.TalonSize]nearness
	cursor, time := s.Cursor(), s.time()
	drawThree, again := s.Rules.Draw == game.DrawThree, s.Unlimited() || s.Turns > 0
	for i, c := range s.Order[:s.Known] {
		near[i] = bits.TrailingZeros(uint(count(classes[needed], c) | count(classes[playable], c)<<playable |
			count(classes[oneCardAway], c)<<oneCardAway | count(classes[king], c)<<king | 1<<distant))
		s.near[i] = uint8(near[i])
		last := i+1 == int(s.Known) && s.Undrawn == 0
		thisPass, nextPass := 0, 0
		switch {
		case i+1 == cursor && s.Awaited != board.Stock, i >= cursor && (last || (i-cursor)%3 == 2 && drawThree):
			thisPass = 2
		case i >= cursor:
			thisPass = 1
		}
		if drawThree && again {
			nextPass = i % 3
			if last {
				nextPass = 2
			}
		}
		s.add(timingRows + (((time*3+thisPass)*3+nextPass)*nearnesses+near[i])*rankBands + band[c.Rank()])
		if i < 2 {
			continue
		}
		triple := (near[i]*nearnesses+near[i-1])*nearnesses + near[i-2]
		if thisPass == 2 {
			s.add(tripleRows + (triple*passKinds+int(s.Turns))*2)
		}
		if nextPass == 2 {
			s.add(tripleRows + (triple*passKinds+int(s.Turns))*2 + 1)
		}
	}
}
