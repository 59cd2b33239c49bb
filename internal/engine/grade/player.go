package grade

import (
	"math/bits"
	"math/rand/v2"

	"harpan/game"
)

// skill is how well a simulated player plays. None looks at a card that a person could not have seen.
type skill uint8

const (
	// A beginner makes any move that gets somewhere, and draws when there is none.
	beginner skill = iota
	// A regular turns up cards first, and splits a run to free a card for its foundation.
	regular
	// A veteran also remembers the stock, and holds back cards that do no good yet.
	veteran
	skills
)

// motive is why a move is made.
type motive uint8

const (
	spareUp  motive = iota // to its foundation, with a card that no other needs
	turnUp                 // bares a face-down card
	makeRoom               // empties a column for a king in sight
	bridge                 // a card from the waste that lets a face-down card be bared
	wasteUp                // from the waste to its foundation
	columnUp               // from a column to its foundation
	split                  // part of a run, off a card that can then go up
	tidyUp                 // empties a column with no king in sight
	layOut                 // any other card from the waste to a column
	motives
)

// taste is how much a player likes each motive.
type taste [motives]int

// whim is the most that chance adds to a move's appeal, so that no two tries go alike.
const whim = 32

var tastes = [skills]taste{
	beginner: {spareUp: 50, turnUp: 50, makeRoom: 50, bridge: 50, wasteUp: 50, columnUp: 50, tidyUp: 50, layOut: 50},
	regular:  {spareUp: 100, turnUp: 80, makeRoom: 65, bridge: 60, wasteUp: 70, columnUp: 70, split: 40, tidyUp: 50, layOut: 60},
	veteran:  {spareUp: 200, turnUp: 150, makeRoom: 110, bridge: 110, wasteUp: 80, columnUp: 60, split: 60, tidyUp: 60, layOut: 70},
}

// player plays one try at a deal.
type player struct {
	table
	skill  skill
	chance rand.PCG
	// idle counts the turn-overs since a card was last moved.
	idle int
	// freed is the column of a run that was just split, or else the stock.
	freed game.Pile

	best       game.Move
	bestAppeal int
}

// turns is the order in which the skills take the tries. Weak players tell more than strong ones.
var turns = [...]skill{regular, beginner, veteran, beginner}

// newPlayer seats the player of a try. Each try has its own luck, which is the same for every deal.
func newPlayer(t *table, try int) player {
	return player{table: *t, skill: turns[try%len(turns)], chance: *rand.NewPCG(uint64(try), 0)}
}

// playOut plays to the end, tells each move, and reports whether the game was won.
// It ends, since all moves but a split are for good, and a card goes up after each split.
func (p *player) playOut(tell func(game.Move)) bool {
	for p.up < game.DeckSize {
		m, found := p.choose()
		if !found {
			return false
		}
		p.make(m)
		tell(m)
	}
	return true
}

func (p *player) make(m game.Move) {
	p.freed = game.Stock
	switch {
	case m.From != game.Stock:
		p.idle = 0
	case p.waste == p.talonLen:
		p.idle++
	}
	if m.From.IsColumn() && m.To.IsColumn() {
		if c := &p.columns[m.From.Index()]; int(m.Count) < c.length-c.faceDown {
			p.freed = m.From
		}
	}
	p.play(m)
}

// places holds for each kind of card the columns that take it, a bit each.
type places [kinds]uint8

func (p *player) places() (all places) {
	for i := range p.columns {
		if top := p.columns[i].top(); top != game.NoCard {
			all[kindOf(top).child()] |= 1 << i
		} else {
			all[kinds-2], all[kinds-1] = 1<<i, 1<<i
		}
	}
	return all
}

func (p *player) choose() (m game.Move, found bool) {
	if p.freed != game.Stock {
		return game.Move{From: p.freed, To: game.OwnFoundation, Count: 1}, true
	}
	p.bestAppeal = 0
	places := p.places()
	for i := range p.columns {
		if p.columns[i].length > 0 {
			p.weighColumn(i, &places)
		}
	}
	if card := p.wasteTop(); card != game.NoCard {
		p.weighWaste(card, &places)
	}
	if p.bestAppeal == 0 && p.worthDrawing() {
		return game.StockClick(), true
	}
	return p.best, p.bestAppeal > 0
}

// veteransPatience is the idle pass in which a veteran holds nothing back any more.
const veteransPatience = 2

// worthDrawing is false once a whole pass has been gone through in vain, with nothing held back.
func (p *player) worthDrawing() bool {
	patience := 1
	if p.skill == veteran {
		patience = veteransPatience
	}
	return p.waste < p.talonLen || p.talonLen > 0 && !p.lastPass() && p.idle < patience
}

func (p *player) weighColumn(i int, places *places) {
	c, from := &p.columns[i], game.Column(i)
	run := c.length - c.faceDown
	if top := c.top(); p.goesUp(top) {
		why := columnUp
		if p.spare(top) {
			why = spareUp
		} else if run == 1 && c.faceDown > 0 {
			why = turnUp
		}
		p.weigh(game.Move{From: from, To: game.OwnFoundation, Count: 1}, why)
	}
	if to := places[kindOf(c.head())]; to != 0 && (c.faceDown > 0 || c.head().Rank() != game.King) {
		p.weighEach(from, to, run, p.whyMoveRun(c))
	}
	if p.rules.WholeRuns || p.skill == beginner {
		return
	}
	for j := c.faceDown + 1; j < c.length; j++ {
		if to := places[kindOf(c.cards[j])]; to != 0 && p.goesUp(c.cards[j-1]) {
			p.weighEach(from, to, c.length-j, split)
		}
	}
}

func (p *player) whyMoveRun(c *column) motive {
	switch {
	case c.faceDown > 0:
		return turnUp
	case p.wasteTop().Rank() == game.King || p.blocks(kind(kinds-2)) || p.blocks(kind(kinds-1)):
		return makeRoom
	default:
		return tidyUp
	}
}

// blocks reports whether a run that is headed by the kind lies on a face-down card.
func (p *player) blocks(k kind) bool {
	for i := range p.columns {
		if c := &p.columns[i]; c.faceDown > 0 && kindOf(c.head()) == k {
			return true
		}
	}
	return false
}

func (p *player) weighWaste(card game.Card, places *places) {
	if p.goesUp(card) {
		why := wasteUp
		if p.spare(card) {
			why = spareUp
		}
		p.weigh(game.Move{From: game.Waste, To: game.OwnFoundation, Count: 1}, why)
	}
	if to := places[kindOf(card)]; to != 0 {
		why := layOut
		if p.bridges(kindOf(card)) {
			why = bridge
		}
		p.weighEach(game.Waste, to, 1, why)
	}
}

// bridges reports whether a blocking run could go onto the kind, at once or by way of cards seen in the stock.
func (p *player) bridges(k kind) bool {
	for k = k.child(); k >= kind(2*game.Ace); k = k.child() {
		if p.blocks(k) {
			return true
		}
		if !p.seenInTalon(k) {
			break
		}
	}
	return false
}

func (p *player) weighEach(from game.Pile, columns uint8, count int, why motive) {
	for ; columns != 0; columns &= columns - 1 {
		p.weigh(game.Move{From: from, To: game.Column(bits.TrailingZeros8(columns)), Count: uint8(count)}, why)
	}
}

func (p *player) weigh(m game.Move, why motive) {
	luck := p.chance.Uint64()
	if p.skill == veteran && luck/whim%always < p.restraint(why) {
		return
	}
	appeal := tastes[p.skill][why] + int(luck%whim)
	if why == turnUp {
		const perCardBeneath = 4
		appeal += int(p.skill) * perCardBeneath * p.columns[m.From.Index()].faceDown
	}
	if appeal > p.bestAppeal {
		p.best, p.bestAppeal = m, appeal
	}
}

// eighths is a chance.
type eighths = uint64

const (
	never     eighths = 0
	sometimes eighths = 1
	mostly    eighths = 7
	always    eighths = 8
)

// restraint is the chance that a veteran lets a move wait.
func (p *player) restraint(why motive) eighths {
	switch {
	case p.idle >= veteransPatience:
		return never
	case why == columnUp || why == split || why == tidyUp:
		if p.worthDrawing() {
			return mostly
		}
	case why == layOut || why == wasteUp:
		if p.rules.Passes == game.UnlimitedPasses {
			return mostly
		}
		if !p.lastPass() {
			return sometimes // which brings other cards to the top in the next pass
		}
	}
	return never
}
