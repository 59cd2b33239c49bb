package coach

import (
	"slices"

	"harpan/game"
)

// Mistake is a decision that clearly gave something away. Its lines use only the cards that
// had been seen at the decision, and so are legal whatever shows on the way.
type Mistake struct {
	// At is the move's number, from 1. Stopping has the number after the last move.
	At int
	// Move is the zero move for stopping.
	Move game.Move
	// Better is what to play instead, as far as the card that suffered. It stops at a draw of new cards.
	Better []game.Move
	// Onward goes on from Better, to show what it is good for.
	Onward []game.Move
	// Sequel is what the hints would play after Move, up to the next new card.
	Sequel []game.Move
	// Cost is never more than was left to win.
	Cost   Amount
	Reason Reason
}

// Stopped reports whether the mistake was to play no further.
func (m Mistake) Stopped() bool { return m.Move == game.Move{} }

// BetterLine returns the better moves, all the way to the point of the reason.
func (m Mistake) BetterLine() []game.Move { return slices.Concat(m.Better, m.Onward) }

// PlayedLine returns the move and the best that could follow it. It is empty for stopping.
func (m Mistake) PlayedLine() []game.Move {
	if m.Stopped() {
		return nil
	}
	return slices.Concat([]game.Move{m.Move}, m.Sequel)
}

// evidence is how well a reason can be checked on the screen.
type evidence uint8

const (
	// shown is for a loss that the seen cards show.
	shown evidence = iota
	// likely is for a card that suffers if the unseen cards fall one way.
	likely
	// vague is for a loss that no single card accounts for.
	vague
)

// leastTold is what a decision must cost to be worth telling. The less there is to show, the more that is.
func (e evidence) leastTold(u Unit) Amount {
	return u.Notable() * [...]Amount{shown: 1, likely: 2, vague: 5}[e]
}

// mistakeOf returns a costly decision as a mistake, if it is worth telling. Next are the moves that the player made after it.
func mistakeOf(d *decision, u Unit, next story) (Mistake, bool) {
	if len(d.hinted) == 0 {
		return Mistake{}, false
	}
	m, e := explain(d)
	return m, d.cost >= e.leastTold(u) && !onlyPutOff(storyOf(d.before, m.Better...), next)
}

// onlyPutOff reports whether the player's very next moves make all the plays of the better line.
func onlyPutOff(better, next story) bool {
	return len(better.plays) > 0 && !slices.ContainsFunc(better.plays, func(p play) bool {
		made, found := next.first(p.like)
		return !found || made.index >= len(better.moves)
	})
}

// withMistake adds a mistake to those before it. Of two that come from one oversight it keeps the dearer.
func withMistake(mistakes []Mistake, m Mistake) []Mistake {
	earlier := slices.IndexFunc(mistakes, func(other Mistake) bool {
		return m.Reason.overlooked() != game.NoCard && other.Reason.overlooked() == m.Reason.overlooked()
	})
	switch {
	case earlier < 0:
		return append(mistakes, m)
	case m.Cost > mistakes[earlier].Cost:
		return slices.Concat(mistakes[:earlier], mistakes[earlier+1:], []Mistake{m})
	default:
		return mistakes
	}
}

// overlooked returns the card on the table whose move was missed, for a reason that can hold for many moves on end.
func (r Reason) overlooked() game.Card {
	switch r.Sentence {
	case TurnUpFirst:
		return r.Card
	case TurnUpAfter, TurnUpInstead, DeeperColumn, DrewPastAfter, TurnedOverAfter:
		return r.Other
	default:
		return game.NoCard
	}
}
