package value

import (
	"harpan/game"
	"harpan/internal/adviser/board"
)

// standing is where a card is and what can be done with it.
type standing = int

const (
	home standing = iota
	unseen
	covered
	open
	headNow
	headEver
	headStuck
	talonNow
	talonSoon
	talonEver
	talonReached
	talonBuried
	standings
)

const (
	ranks        = int(game.King)
	rankBands    = 5
	roughKinds   = 7 // the values of rough
	pairKinds    = roughKinds * (roughKinds + 1) / 2
	talonKinds   = standings - talonNow
	depths       = game.Columns // how many cards can lie face down in a column, from none
	passKinds    = 3
	stockLengths = board.TalonSize + 1
	faceDowns    = 22
)

// The features come in groups, each a table with the dimensions given here.
const (
	cardRows    = 0
	pairRows    = cardRows + ranks*standings*6
	kingRows    = pairRows + 4*pairKinds*pairKinds
	heightRows  = kingRows + pairKinds*4
	headRows    = heightRows + (ranks+1)*(ranks+1)
	blockRows   = headRows + depths*ranks*5
	awaitRows   = blockRows + depths*4*3*3
	talonRows   = awaitRows + depths*4
	coverRows   = talonRows + passKinds*5*3*talonKinds*rankBands
	downRows    = coverRows + rankBands*rankBands*talonKinds*3
	spaceRows   = downRows + faceDowns*5
	stockRows   = spaceRows + 4*5*3
	aheadRows   = stockRows + stockLengths*passKinds
	undrawnRows = aheadRows + stockLengths*passKinds
	ruleRows    = undrawnRows + stockLengths*passKinds*2

	// Rows is the number of different features.
	Rows = ruleRows + 2
	// MostFeatures bounds how many features one board has.
	MostFeatures = 160
)

var (
	// rough merges the standings that matter little to a card's neighbours.
	rough = [standings]int{
		home: 0, unseen: 1, covered: 2, open: 2, headNow: 3, headEver: 3, headStuck: 3,
		talonNow: 4, talonSoon: 4, talonEver: 4, talonReached: 5, talonBuried: 6,
	}
	band = [ranks]int{0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4}
)

// Feature is the index of a fact about a board.
type Feature uint16

// survey is a board with what its features are made from.
type survey struct {
	*board.Board
	board.Outlook
	standing [64]uint8
	features []Feature
}

// Features appends the facts that describe a board to buf.
func Features(buf []Feature, b *board.Board) []Feature {
	s := survey{Board: b, Outlook: b.Outlook(), features: buf}
	s.mark(b.Unseen, unseen)
	s.mark(s.FaceUp&^s.Heads&^s.Open, covered)
	s.mark(s.Open&^s.Heads, open)
	for rest := s.Heads; rest != 0; rest &= rest - 1 {
		c := rest.Lowest()
		s.standing[c&63] = uint8(headStuck - count(s.Now|s.Ever, c) - count(s.Now, c))
	}
	ever, soon := s.Now|s.Ever, s.Now|s.Soon
	for _, c := range b.Order[:b.Known] {
		s.standing[c&63] = uint8(talonBuried - count(s.Reached|ever, c) - count(ever, c) - count(soon, c) - count(s.Now, c))
	}
	s.addCards()
	s.addPairs()
	s.addColumns()
	if !b.FreeStock() {
		s.addTalon()
	}
	s.addTotals()
	return s.features
}

func count(s board.Set, c board.Card) int { return int(s >> (c & 63) & 1) }

func (s *survey) mark(cards board.Set, as standing) {
	for ; cards != 0; cards &= cards - 1 {
		s.standing[cards.Lowest()&63] = uint8(as)
	}
}

func (s *survey) of(c board.Card) standing { return standing(s.standing[c&63]) }

func (s *survey) add(row int) { s.features = append(s.features, Feature(row)) }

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
	const king = board.Card(game.DeckSize - 4)
	for colour := range board.Card(2) {
		c := king + colour
		parents := s.pair(c)
		s.add(kingRows + parents*4 + min(s.spaces(), 3))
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

// spaces returns the number of empty columns.
func (s *survey) spaces() int {
	n := 0
	for i, run := range &s.Runs {
		if run == 0 && s.Down[i] == 0 {
			n++
		}
	}
	return n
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

// addTalon describes each known card of waste and stock with its place in the order.
func (s *survey) addTalon() {
	cursor, playable := s.Cursor(), 0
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
			s.add(coverRows + (bands*talonKinds+s.of(cover)-talonNow)*3 + min(playable, 2))
		}
		playable += count(s.Ever, c)
	}
}

func (s *survey) addTotals() {
	turns := int(s.Turns)
	freeHeads, homeless := s.Heads&s.Ever, board.Kings&(s.Unseen|s.Talon|s.Heads)
	s.add(downRows + s.FaceDown()*5 + min(freeHeads.Len(), 4))
	s.add(spaceRows + (min(s.spaces(), 3)*5+homeless.Len())*3 + min((homeless&s.Heads).Len(), 2))
	s.add(stockRows + int(s.Known+s.Undrawn)*passKinds + turns)
	s.add(aheadRows + (int(s.Known)-s.Cursor())*passKinds + turns)
	undrawn := undrawnRows + (int(s.Undrawn)*passKinds+turns)*2
	if s.Awaited == board.Stock {
		undrawn++
	}
	s.add(undrawn)
	if s.Rules.WholeRuns {
		s.add(ruleRows + min(s.FaceDown()/8, 1))
	}
}

// Phases is the number of parts of a game that have their own output weights.
const Phases = 4

// Phase returns the part of the game that a board is in.
func Phase(b *board.Board) int {
	switch {
	case b.Unlimited():
		return b.FaceDown() / 6
	case b.Undrawn > 0 && b.Turns == 0:
		return 3
	default:
		return int(b.Turns)
	}
}
