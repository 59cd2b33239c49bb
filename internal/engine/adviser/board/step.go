package board

import "harpan/game"

// Place is a column's index, or one of the constants.
type Place uint8

// The places that are not columns.
const (
	Talon Place = game.Columns + iota // the known cards of waste and stock
	Stock                             // the cards never drawn
	Home                              // the foundations
	Nowhere
)

// IsColumn reports whether the place is one of the columns.
func (p Place) IsColumn() bool { return p < game.Columns }

// Step moves a card, with the clicks that reach it. A covered card goes home
// after the run on it has crossed to its twin.
type Step struct {
	Card     Card
	From, To Place
}

// Draw is the step that draws cards never seen before.
func Draw() Step { return Step{From: Stock, To: Talon} }

// Play makes a step. If it shows a new card, the board waits for [World.Show].
func (b *Board) Play(s Step) {
	b.Prepared = Nowhere
	moved := s.Card.Set()
	switch s.From {
	case Stock:
		b.Awaited = Stock
		return
	case Talon:
		b.takeFromTalon(s.Card)
	case Home:
		b.Home &^= moved
	default:
		moved = b.lift(s)
	}
	if s.To == Home {
		b.Home |= moved
		return
	}
	b.Runs[s.To] |= moved

	// These steps can always wait until the step that needs them.
	switch {
	case s.From == Home, s.From == Talon && b.FreeStock():
		b.Prepared = s.To
	case s.From.IsColumn() && b.Awaited == Nowhere:
		b.Prepared = s.From
	}
}

// lift takes a step's cards from their column and returns them.
func (b *Board) lift(s Step) Set {
	card := s.Card.Set()
	covering := b.Runs[s.From] & (card - 1)
	b.Runs[s.From] &^= card | covering
	if b.Runs[s.From] == 0 && b.Down[s.From] > 0 {
		b.Awaited = s.From
	}
	if s.To != Home {
		return card | covering
	}
	if covering != 0 {
		b.Runs[b.ColumnOf(s.Card.Twin())] |= covering
	}
	return card
}

// Forced returns a step that can do no harm, if there is one.
func (b *Board) Forced() (Step, bool) {
	if b.Awaited != Nowhere || b.Prepared != Nowhere {
		return Step{}, false
	}
	safe := b.Home.safe()
	for i, run := range &b.Runs {
		if run&-run&safe != 0 {
			return Step{run.Lowest(), Place(i), Home}, true
		}
	}
	// In Draw 3, taking a card changes which others come on top.
	if b.Rules.Draw == game.DrawOne && safe&b.Talon != 0 {
		top := max(int(b.Waste)-1, 0)
		span := min(int(b.Waste), 1)
		if b.FreeStock() {
			span = int(b.Known)
		}
		for i := range span {
			if c := b.Order[(top+i)%int(b.Known)]; safe.Has(c) {
				return Step{c, Talon, Home}, true
			}
		}
	}
	return Draw(), b.Scouting()
}

// Safe is the player's definition of a safe card: it can go home, and no column
// will need it. In Draw 3 no talon card is, as taking it regroups the later passes.
func (b *Board) Safe(c Card) bool {
	return b.Home.safe().Has(c) && (b.Rules.Draw == game.DrawOne || !b.Talon.Has(c))
}
