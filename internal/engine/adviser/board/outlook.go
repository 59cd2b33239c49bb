package board

import "math/bits"

// sweeps is how many passes through the stock an outlook follows.
const sweeps = 3

// Outlook is a quick and optimistic survey of what the known cards allow: it lets
// any number of cards use the same place.
type Outlook struct {
	// FaceUp are the columns' cards, of which Open can be bared at once and
	// Heads have yet to leave the place they were dealt to.
	FaceUp, Open, Heads Set
	// Now are the heads and talon cards that can be played at once.
	Now Set
	// Soon are those that can be played within this pass, and Ever within a few.
	Soon, Ever Set
	// Reached are the talon cards that can come on top.
	Reached Set
	// Rising are the cards that are home or can get there.
	Rising Set
	// Wanted are the cards that would then have a place.
	Wanted Set
}

// relaxedGame is the game behind an [Outlook], in which no place is ever used up.
type relaxedGame struct {
	surface
	home, returnable, played Set
	gone, reached            spots
}

// Outlook surveys the board.
func (b *Board) Outlook() Outlook {
	g := relaxedGame{surface: b.surface(), home: b.Home, returnable: b.Home.uppermost()}
	o := Outlook{FaceUp: g.faceUp, Open: g.open, Heads: g.heads}
	due := b.Home.Due()
	o.Now = g.heads&(g.fits|due&g.open) | b.Reachable()&(g.fits|due)
	g.play(0)
	if b.FreeStock() {
		g.play(b.Talon & g.wanted())
		g.play(b.Talon & g.wanted())
		o.Soon = g.played
		for b.Talon&g.wanted()&^g.played != 0 {
			g.play(b.Talon & g.wanted())
		}
		o.Reached = b.Talon
	} else {
		g.sweep(b, b.pass(b.Cursor()))
		o.Soon = g.played
		g.sweepLaterPasses(b)
		o.Reached = b.cardsAt(g.reached)
	}
	o.Ever, o.Rising, o.Wanted = g.played, g.home, g.wanted()
	return o
}

// BestCase is the outlook with every unseen card at hand and a column for every king. It returns the
// cards that get home, and the heads and talon cards that move. What it leaves behind is as good as stuck.
func (b *Board) BestCase() (home, played Set) {
	g := relaxedGame{surface: b.surface(), home: b.Home, returnable: b.Home.uppermost()}
	g.open |= b.Unseen
	g.fits |= b.Unseen.Children() | Kings
	g.play(0)
	g.sweep(b, b.pass(b.Cursor()))
	g.sweepLaterPasses(b)
	return g.home, g.played
}

func (g *relaxedGame) sweepLaterPasses(b *Board) {
	for pass := 1; pass < sweeps && (b.Unlimited() || pass <= int(b.Turns)); pass++ {
		g.sweep(b, g.nextPass(b))
	}
}

func (g *relaxedGame) wanted() Set { return g.fits | g.home.Due() }

// play adds talon cards to the table, and then makes every move that follows.
func (g *relaxedGame) play(cards Set) {
	placed := cards & g.fits
	g.played |= cards
	g.fits |= placed.Children()
	g.open |= cards | placed.withTwins()&g.faceUp
	for {
		rising := g.home.Due() & g.open
		freed := (rising | g.fits) & g.heads &^ g.played
		returned := g.returnable & g.fits
		if rising|freed|returned == 0 {
			return
		}
		bared := (rising & g.faceUp &^ g.heads).Parents() & g.faceUp
		g.home |= rising
		g.played |= freed
		g.returnable &^= returned
		g.open |= bared
		g.fits |= (bared | returned).Children()
		if freed&g.lone != 0 {
			g.fits |= Kings
		}
	}
}

// sweep goes through one pass, playing what it can and what that uncovers in the waste.
func (g *relaxedGame) sweep(b *Board, reach spots) {
	for reach &^= g.gone; reach != 0; reach &= reach - 1 {
		for i := reach.first(); i >= 0; {
			spot := spots(1) << i
			g.reached |= spot
			if !g.wanted().Has(b.Order[i]) {
				break
			}
			g.gone |= spot
			g.play(b.Order[i].Set())
			i = bits.Len32(uint32((spot-1)&^g.gone)) - 1
		}
	}
}

// nextPass returns the spots that a new pass can reach: each card taken
// before a spot gives the choice of shifting it by one.
func (g *relaxedGame) nextPass(b *Board) spots {
	afterOne := -(g.gone & -g.gone)
	others := g.gone & (g.gone - 1)
	afterTwo := -(others & -others)
	reach := b.pass(0) | everyThird<<1&afterOne | afterTwo
	if b.Unlimited() {
		reach |= g.reached // any play could have waited
	}
	return reach & (1<<b.Known - 1)
}
