package value

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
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
	digs         = 6 // how many cards may lie in the way of one in the stock, at most counted
	front        = 6 // the first stock cards, which are the hardest to reach in Draw 3
)

// The features come in groups, each a table with the dimensions given here.
// Any change to them needs new weights.
const (
	cardRows        = 0
	pairRows        = cardRows + ranks*standings*6
	kingRows        = pairRows + 4*pairKinds*pairKinds
	heightRows      = kingRows + pairKinds*4
	headRows        = heightRows + (ranks+1)*(ranks+1)
	blockRows       = headRows + depths*ranks*5
	awaitRows       = blockRows + depths*4*3*3
	talonRows       = awaitRows + depths*4
	coverRows       = talonRows + passKinds*5*3*talonKinds*rankBands
	downRows        = coverRows + rankBands*rankBands*talonKinds*3
	spaceRows       = downRows + faceDowns*5
	stockRows       = spaceRows + 4*5*3
	aheadRows       = stockRows + stockLengths*passKinds
	undrawnRows     = aheadRows + stockLengths*passKinds
	ruleRows        = undrawnRows + stockLengths*passKinds*2
	digRows         = ruleRows + 2
	frontRows       = digRows + passKinds*ranks*digs*2*2
	stuckRows       = frontRows + front*ranks*talonKinds
	buriedRows      = stuckRows + passKinds*2*stockLengths
	timeRows        = buriedRows + passKinds*2*stockLengths
	movableRows     = timeRows + passKinds*2*faceDowns
	helpfulRows     = movableRows + passKinds*2*5*8
	timingRows      = helpfulRows + 12*12
	tripleRows      = timingRows + passKinds*2*3*3*nearnesses*rankBands
	needRows        = tripleRows + passKinds*2*nearnesses*nearnesses*nearnesses
	shiftRows       = needRows + passKinds*rankBands*sourceKinds*waits*3
	slotRows        = shiftRows + passKinds*2*3*4*nearnesses*whens
	obstructionRows = slotRows + passKinds*2*board.TalonSize*nearnesses
	freedRows       = obstructionRows + passKinds*2*6*(relations+1)*nearnesses
	turnUpRows      = freedRows + depths*whens*sourceKinds*waits
	leftRows        = turnUpRows + passKinds*2*5*5
	gainRows        = leftRows + passKinds*2*stockLengths*3
	suitRows        = gainRows + passKinds*2*8*6
	bestCaseRows    = suitRows + passKinds*roughKinds*roughKinds*roughKinds

	// Rows is the number of different features.
	Rows = bestCaseRows + 2*8*4
	// mostFeatures bounds how many features one board has. A power of two spares a bounds check.
	mostFeatures = 512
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
	greedy   board.GreedyPlay
	standing [64]uint8
	near     [board.TalonSize]uint8
	features [mostFeatures]Feature
	found    uint
}

// Features returns the facts that describe a board.
func Features(b *board.Board) []Feature {
	s := survey{Board: b}
	return slices.Clone(s.describe())
}

func (s *survey) describe() []Feature {
	b := s.Board
	s.Outlook = b.Outlook()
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
		s.addObstacles()
		s.addTiming()
	}
	if b.Rules.Draw == game.DrawThree {
		s.greedy = b.PlayGreedily()
		sources := s.sources()
		s.addPasses(&sources)
		s.addGreedyPlay(&sources)
		s.addBestCase()
	}
	s.addSuits()
	s.addTotals()
	s.addWorkLeft()
	return s.features[:s.found]
}

func count(s board.Set, c board.Card) int { return int(s >> (c & 63) & 1) }

func (s *survey) mark(cards board.Set, as standing) {
	for ; cards != 0; cards &= cards - 1 {
		s.standing[cards.Lowest()&63] = uint8(as)
	}
}

func (s *survey) of(c board.Card) standing { return standing(s.standing[c&63]) }

// time tells the passes apart, and the first while it still has cards to show.
func (s *survey) time() int { return int(s.Turns)*2 + min(int(s.Undrawn), 1) }

func (s *survey) add(row int) {
	s.features[s.found%mostFeatures] = Feature(row)
	s.found++
}
