package value

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// addCards describes each card with how far it is from its foundation.
func (s *survey) addCards() {
	var heights [4]int
	for suit := range board.Card(4) {
		c := suit
		for ; s.Home.Has(c); c += 4 {
			heights[suit]++
		}
		for wait, unseenBelow := 0, 0; c < game.DeckSize; c += 4 {
			s.add(cardRows + (c.Rank()*standings+s.of(c))*6 + wait)
			unseenBelow += count(s.Unseen, c)
			wait = 2 + min(unseenBelow, 3) - count(s.Rising, c)
		}
	}
	for colour := range 2 {
		a, b := heights[colour], heights[colour+2]
		s.add(heightRows + min(a, b)*(ranks+1) + max(a, b))
	}
}

// pair returns the rough standings of a card and its twin, in either order.
func (s *survey) pair(c board.Card) int {
	a, b := rough[s.of(c)], rough[s.of(c.Twin())]
	high := max(a, b)
	return high*(high+1)/2 + min(a, b)
}

// addPairs describes each pair of twins with the pair that they can lie on.
func (s *survey) addPairs() {
	const firstKing = board.Card(game.DeckSize - 4)
	for colour := range board.Card(2) {
		c := firstKing + colour
		parents := s.pair(c)
		s.add(kingRows + parents*4 + min(s.Spaces(), 3))
		for c >= 8 {
			c = (c - 4) ^ 1
			own := s.pair(c)
			if own != home {
				s.add(pairRows + ((c.Rank()+1)/4*pairKinds+own)*pairKinds + parents)
			}
			parents = own
		}
	}
}

// addColumns describes each head with the cards that may be trapped under it.
func (s *survey) addColumns() {
	for i, run := range &s.Runs {
		down := int(s.Down[i])
		if run == 0 && down > 0 {
			s.add(awaitRows + down*4 + s.FaceDown()/6)
		}
		if run&s.Heads == 0 {
			continue
		}
		head := run.Highest()
		parents := head.Set().Parents()
		freedom := s.of(head) - headNow
		unseenParents := (parents & s.Unseen).Len()
		if s.of(head) == headStuck {
			freedom += unseenParents
		}
		s.add(headRows + (down*ranks+head.Rank())*5 + freedom)
		unseenBelow := min((head.Below() & s.Unseen).Len(), 3)
		s.add(blockRows + ((down*4+unseenBelow)*3+unseenParents)*3 + (parents & s.Talon).Len())
	}
}
