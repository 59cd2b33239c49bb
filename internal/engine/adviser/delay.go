package adviser

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// Delay says why a hint passes over a move that would turn up a card. It is zero if there is no such move.
type Delay struct {
	Cause Cause
	// Card is the one whose move waits, and Other the one that it waits for. That one may be unseen.
	Card, Other game.Card
}

// Cause is a kind of [Delay]. It is its key under [delay] in the message files, whose wording says what it claims.
type Cause string

// The causes.
const (
	PlaceKept          Cause = "place_kept"
	PlaceKeptForUnseen Cause = "place_kept_for_unseen"
	WouldCover         Cause = "would_cover"
	StaysAsPlace       Cause = "stays_as_place"
	ComesLater         Cause = "comes_later"
	StillThere         Cause = "still_there"
	LooksWorse         Cause = "looks_worse"
)

// delay explains the turn-up that the hint passes over, or the one in the deepest column if there are several.
func (o *occasion) delay() Delay {
	passed, found := o.deepestTurnUp()
	if !found || o.turnsUp() {
		return Delay{}
	}
	card, onto := o.before.Moved(passed), o.before.Top(passed.To)
	plan := slices.Concat([]plannedMove{o.plannedMove}, o.later)
	for _, m := range plan {
		moved := m.before.Moved(m.move)
		switch {
		case m.move == game.StockClick():
		case moved == card:
			return Delay{Cause: ComesLater, Card: card}
		case passed.To.IsColumn() && m.move.To == passed.To && m.before.Top(passed.To) == onto:
			return Delay{PlaceKept, card, moved}
		case passed.To.IsColumn() && moved == onto && m.move.To == game.OwnFoundation:
			return Delay{WouldCover, card, onto}
		case passed.To == game.OwnFoundation && m.move.To == passed.From && m.before.Top(passed.From) == card:
			return Delay{StaysAsPlace, card, moved}
		}
	}
	return o.delayBeyondPlan(passed, plan[len(plan)-1])
}

// delayBeyondPlan is for a turn-up that the plan neither makes nor needs the place of.
func (o *occasion) delayBeyondPlan(passed game.Move, last plannedMove) Delay {
	card := o.before.Moved(passed)
	stillThere := slices.ContainsFunc(last.before.LegalMoves(), func(m game.Move) bool {
		return m.From == passed.From && turnsUp(last.before, m)
	})
	if !stillThere {
		return Delay{Cause: LooksWorse, Card: card}
	}
	rivals, cause := board.CardOf(card).Twin().Set(), PlaceKept
	switch {
	case passed.To == game.OwnFoundation:
		rivals, cause = board.CardOf(card).Set().Children(), StaysAsPlace
	case card.Rank() == game.King:
		rivals = board.Kings &^ board.CardOf(card).Set()
	}
	end := board.Of(last.before)
	switch seen, unseen := rivals&(end.Talon|o.coveringHeads()), rivals&end.Unseen; {
	case seen != 0 && !o.board.Scouting():
		return Delay{cause, card, seen.Lowest().Game()}
	case unseen != 0 && cause == PlaceKept && last.move == game.StockClick() && !o.board.Scouting():
		return Delay{PlaceKeptForUnseen, card, unseen.Lowest().Game()}
	default:
		return Delay{Cause: StillThere, Card: card}
	}
}

func (o *occasion) deepestTurnUp() (deepest game.Move, found bool) {
	for _, m := range o.before.LegalMoves() {
		if turnsUp(o.before, m) && (!found || o.before.FaceDown(m.From) > o.before.FaceDown(deepest.From)) {
			deepest, found = m, true
		}
	}
	return deepest, found
}

func turnsUp(v game.View, m game.Move) bool {
	down := v.FaceDown(m.From)
	return m.From.IsColumn() && down > 0 && down+int(m.Count) == v.Len(m.From)
}
