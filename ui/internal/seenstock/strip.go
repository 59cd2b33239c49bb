// Package seenstock lays the waste and the stock out in one row, and says which
// cards the draws bring on top. It knows nothing of Fyne.
package seenstock

import (
	"slices"

	"harpan/game"
)

// Strip is the waste from its bottom card, and then the stock in drawing order.
// Drawing and turning the waste over never change that order.
type Strip struct {
	Cards []Card
	// Drawn is how many of the cards lie in the waste.
	Drawn int
	// Taken is the waste's top card if the strip tells what taking it changes, and otherwise [game.NoCard].
	Taken game.Card

	view game.View
}

// Card is a place in the strip.
type Card struct {
	// Face is [game.NoCard] for a card that has not been seen.
	Face game.Card
	// EndsDraw says that the next card comes with another draw: in this pass
	// for the stock's cards, and in the next for the waste's.
	EndsDraw bool
	// ThisPass and NextPass say when the card comes on top, if none is taken.
	ThisPass, NextPass bool
	// Change is what taking the waste's top card does to NextPass.
	Change Change
	// Named says that the words on the screen are about the card.
	Named bool
}

// Change is what a play does to a card's coming on top in the next pass.
type Change uint8

// The changes.
const (
	Unchanged Change = iota
	Lost
	Gained
)

// Of returns the strip of what the player has seen, with the cards that some words name.
// If the waste's top card can be played, it tells what that would change.
func Of(v game.View, named ...game.Card) *Strip { return newStrip(v, v.Cards(game.Stock), named) }

// Whole returns the strip with every card's face, for a review that shows all cards.
func Whole(p game.Position) *Strip { return newStrip(p.View(), p.Cards(game.Stock), nil) }

func newStrip(v game.View, stock, named []game.Card) *Strip {
	slices.Reverse(stock)
	s := &Strip{Drawn: v.Len(game.Waste), view: v}
	draw, total, again := int(v.Rules().Draw), s.Drawn+len(stock), hasNextPass(v)
	for i, face := range append(v.Cards(game.Waste), stock...) {
		c := Card{Face: face, NextPass: again && comesOnTop(i, total, draw), Named: face != game.NoCard && slices.Contains(named, face)}
		c.ThisPass = i == s.Drawn-1 || i >= s.Drawn && comesOnTop(i-s.Drawn, len(stock), draw)
		c.EndsDraw = c.ThisPass || i < s.Drawn && c.NextPass
		s.Cards = append(s.Cards, c)
	}
	if again && slices.ContainsFunc(v.LegalMoves(), func(m game.Move) bool { return m.From == game.Waste }) {
		s.markChanges()
	}
	return s
}

// ForHint returns the strip if a hint names a card that lies out of sight in it, and otherwise nil.
func ForHint(v game.View, named ...game.Card) *Strip {
	s := Of(v, named...)
	for i, c := range s.Cards {
		if c.Named && i != s.Drawn-1 {
			return s
		}
	}
	return nil
}

// WithoutChange returns the strip with no word of taking a card, for when another matter is at hand.
func (s *Strip) WithoutChange() *Strip {
	plain := *s
	plain.Taken, plain.Cards = game.NoCard, slices.Clone(s.Cards)
	for i := range plain.Cards {
		plain.Cards[i].Change = Unchanged
	}
	return &plain
}

// Concealing returns the strip with backs for some cards, and no word of taking one.
// It is for a line that was never played, where the player has not seen all that shows.
func (s *Strip) Concealing(cards []game.Card) *Strip {
	plain := s.WithoutChange()
	for i, c := range plain.Cards {
		if slices.Contains(cards, c.Face) {
			plain.Cards[i].Face, plain.Cards[i].Named = game.NoCard, false
		}
	}
	return plain
}

// CanChange reports whether, under the game's rules, taking a card may ever change what comes on top.
func (s *Strip) CanChange() bool {
	return s.Grouped() && s.view.Rules().Passes != game.OnePass
}

// Grouped reports whether a draw brings several cards.
func (s *Strip) Grouped() bool { return s.view.Rules().Draw == game.DrawThree }

func hasNextPass(v game.View) bool {
	left, limited := v.TurnOversLeft()
	return left > 0 || !limited
}

// comesOnTop reports whether drawing through so many cards stops at the one with that index.
func comesOnTop(index, cards, draw int) bool { return (index+1)%draw == 0 || index == cards-1 }

// markChanges closes the gap that the waste's top card would leave. What that does to an unseen card is nothing to go by.
func (s *Strip) markChanges() {
	taken := s.Drawn - 1
	for i := range s.Cards {
		c, index := &s.Cards[i], i
		if i > taken {
			index--
		}
		switch after := comesOnTop(index, len(s.Cards)-1, int(s.view.Rules().Draw)); {
		case i == taken || after == c.NextPass || c.Face == game.NoCard:
			continue
		case after:
			c.Change = Gained
		default:
			c.Change = Lost
		}
		s.Taken = s.Cards[taken].Face
	}
}
