package board

import "math/bits"

// sweeps is how many passes through the stock an outlook follows.
const sweeps = 3

// Outlook is a quick and hopeful survey of what the known cards allow: it lets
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

// hope is the state of the relaxed game behind an [Outlook].
type hope struct {
	surface
	home, returnable, played Set
	gone, reached            spots
}

// Outlook surveys the board.
func (b *Board) Outlook() Outlook {
	h := hope{surface: b.surface(), home: b.Home, returnable: b.Home.uppermost()}
	o := Outlook{FaceUp: h.faceUp, Open: h.open, Heads: h.heads}
	due := b.Home.Due()
	o.Now = h.heads&(h.fits|due&h.open) | b.Reachable()&(h.fits|due)
	h.play(0)
	if b.FreeStock() {
		h.play(b.Talon & h.wanted())
		h.play(b.Talon & h.wanted())
		o.Soon = h.played
		for b.Talon&h.wanted()&^h.played != 0 {
			h.play(b.Talon & h.wanted())
		}
		o.Reached = b.Talon
	} else {
		h.sweep(b, b.pass(b.Cursor()))
		o.Soon = h.played
		h.sweepLaterPasses(b)
		o.Reached = b.cardsAt(h.reached)
	}
	o.Ever, o.Rising, o.Wanted = h.played, h.home, h.wanted()
	return o
}

// Dream is the outlook with every unseen card at hand and a column for every king. It returns the
// cards that get home, and the heads and talon cards that move. What it leaves behind is as good as stuck.
func (b *Board) Dream() (home, played Set) {
	h := hope{surface: b.surface(), home: b.Home, returnable: b.Home.uppermost()}
	h.open |= b.Unseen
	h.fits |= b.Unseen.Children() | Kings
	h.play(0)
	h.sweep(b, b.pass(b.Cursor()))
	h.sweepLaterPasses(b)
	return h.home, h.played
}

func (h *hope) sweepLaterPasses(b *Board) {
	for pass := 1; pass < sweeps && (b.Unlimited() || pass <= int(b.Turns)); pass++ {
		h.sweep(b, h.nextPass(b))
	}
}

func (h *hope) wanted() Set { return h.fits | h.home.Due() }

// play adds talon cards to the table, and then makes every move that follows.
func (h *hope) play(cards Set) {
	placed := cards & h.fits
	h.played |= cards
	h.fits |= placed.Children()
	h.open |= cards | placed.withTwins()&h.faceUp
	for {
		rising := h.home.Due() & h.open
		freed := (rising | h.fits) & h.heads &^ h.played
		returned := h.returnable & h.fits
		if rising|freed|returned == 0 {
			return
		}
		bared := (rising & h.faceUp &^ h.heads).Parents() & h.faceUp
		h.home |= rising
		h.played |= freed
		h.returnable &^= returned
		h.open |= bared
		h.fits |= (bared | returned).Children()
		if freed&h.lone != 0 {
			h.fits |= Kings
		}
	}
}

// sweep goes through one pass, playing what it can and what that uncovers in the waste.
func (h *hope) sweep(b *Board, reach spots) {
	for reach &^= h.gone; reach != 0; reach &= reach - 1 {
		for i := reach.first(); i >= 0; {
			spot := spots(1) << i
			h.reached |= spot
			if !h.wanted().Has(b.Order[i]) {
				break
			}
			h.gone |= spot
			h.play(b.Order[i].Set())
			i = bits.Len32(uint32((spot-1)&^h.gone)) - 1
		}
	}
}

// nextPass returns the spots that a new pass can reach: each card taken
// before a spot gives the choice of shifting it by one.
func (h *hope) nextPass(b *Board) spots {
	afterOne := -(h.gone & -h.gone)
	others := h.gone & (h.gone - 1)
	afterTwo := -(others & -others)
	reach := b.pass(0) | everyThird<<1&afterOne | afterTwo
	if b.Unlimited() {
		reach |= h.reached // any play could have waited
	}
	return reach & (1<<b.Known - 1)
}
