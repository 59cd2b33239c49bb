package board

import "harpan/game"

// Steps appends the steps worth trying to buf. Only cards in returnable may
// come back from the foundations.
func (b *Board) Steps(buf []Step, returnable Set) []Step {
	s := b.surface()
	due, safe := b.Home.Due(), b.Home.safe()
	talon := b.cardsAt(b.worthReaching(safe))
	rising, fits, heads := due&(s.open|talon), s.fits, s.heads
	if fits&Kings != 0 {
		heads &^= s.lone // one empty column at a time is enough
	}
	var underneath Set
	if b.Prepared != Nowhere {
		run := b.Runs[b.Prepared]
		top := run & -run
		rising &= top.withTwins() & s.faceUp &^ s.tops
		fits = top.Children()
		if run == 0 {
			fits = Kings
		}
		// A card may also come back to free the one under it on the foundation.
		underneath = top >> 4 & s.fits
	} else if b.Undrawn > 0 {
		buf = append(buf, Draw())
	}

	for ; rising != 0; rising &= rising - 1 {
		c := rising.Lowest()
		buf = append(buf, Step{c, b.placeOf(c), Home})
	}
	returning := b.Home.uppermost() & returnable & (fits | underneath)
	for rest := returning; rest != 0; rest &= rest - 1 {
		returning &^= (b.Home &^ (rest & -rest)).safe()
	}
	for cards := (heads|talon&^safe)&fits | returning; cards != 0; cards &= cards - 1 {
		buf = b.placings(buf, cards.Lowest())
	}
	return buf
}

// worthReaching is the reach, but in Draw 1 never past a card that is safe to play on the way.
func (b *Board) worthReaching(safe Set) spots {
	if b.Rules.Draw == game.DrawOne && safe&b.Talon != 0 && !b.FreeStock() {
		for i := b.Waste; i < b.Known; i++ {
			if safe.Has(b.Order[i]) {
				return b.pass(int(b.Waste)) & (2<<i - 1)
			}
		}
	}
	return b.reach()
}

func (b *Board) placeOf(c Card) Place {
	switch {
	case b.Talon.Has(c):
		return Talon
	case b.Home.Has(c):
		return Home
	default:
		return b.ColumnOf(c)
	}
}

// placings appends the steps that put a card on a column. Where twins can
// trade their runs, the one that will stay longer is taken.
func (b *Board) placings(buf []Step, c Card) []Step {
	from := b.placeOf(c)
	parents, first := c.Set().Parents(), len(buf)
	if b.Prepared != Nowhere {
		if run := b.Runs[b.Prepared]; run == 0 || run&-run&parents != 0 {
			return append(buf, Step{c, from, b.Prepared})
		}
	}
	for i, run := range &b.Runs {
		step := Step{c, from, Place(i)}
		switch {
		case parents == 0 && run == 0 && b.Down[i] == 0:
			return append(buf, step)
		case run&-run&parents == 0:
		case len(buf) == first || b.Rules.WholeRuns:
			buf = append(buf, step)
		case b.waitsFor(run.Lowest()) > b.waitsFor(run.Lowest().Twin()):
			buf[first] = step
		}
	}
	return buf
}

// waitsFor returns how many cards must go home before this one.
func (b *Board) waitsFor(c Card) int { return (c.Below() &^ b.Home).Len() }
