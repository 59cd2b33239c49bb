package coach

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// gain says what the play that failed leads to, if that is more than the play itself.
func (q *inquiry) gain(failed play, g goal) Gain {
	switch last := g.line.last(); {
	case g.moreUp > 1:
		return Gain{Use: MoreUp, Count: g.moreUp}
	case last.turnsUp():
		return q.turningUp(failed, last)
	case last.goesUp() && last.card == failed.card:
		return Gain{Use: GoesUp, Card: failed.card}
	case last.goesUp():
		return Gain{Use: LeadsUp, Card: failed.card, Other: last.card}
	case last.card != failed.card && last.fromWaste():
		return Gain{Use: LeadsOut, Card: failed.card, Other: last.card}
	default:
		return Gain{}
	}
}

// withModestGain says what a play is good for when the seen cards lead no further from it.
func (q *inquiry) withModestGain(f finding, line story) finding {
	failed := f.point
	place, isPlace := q.asPlace(failed.card)
	isPlace = isPlace && !failed.goesUp()
	if q.clicked() {
		if isPlace {
			f.Gain = place
		}
		return f
	}
	f.evidence = likely
	further := foresee(seenOnly(line.end, q.unseen))
	uncovered, harm := q.mostHarmed(further.reached &^ q.left.reached)
	king, kingHarm := q.mostHarmed(board.Kings)
	// The twin of the card that moved is no better as a place, and no better out of the stock.
	swapped := failed.card == twin(q.move.card)
	switch {
	case isPlace && !swapped:
		f.Gain = place
	case failed.fromWaste() && harm >= evident && q.left.whole:
		f.Gain = Gain{Use: BringsOnTop, Card: failed.card, Other: uncovered}
		f.line, f.endsOnTop = lineToTop(line, further, uncovered), true
	case failed.fromWaste() && swapped && q.move.fromWaste():
		f.Gain, f.evidence = Gain{Use: Regroups, Card: failed.card}, vague
	case failed.fromWaste():
		f.Gain = Gain{Use: GetsOut, Card: failed.card}
	case failed.From.IsColumn() && q.before.Card(failed.From, 0) == failed.card && kingHarm >= evident:
		f.Gain = Gain{Use: EmptiesColumn, Card: failed.card, Other: king}
	default:
		f.evidence = vague
	}
	return f
}

// deep is the number of face-down cards from which a column's depth is worth telling.
const deep = 3

// turningUp says how a play leads to one that turns up a card.
func (q *inquiry) turningUp(p, goal play) Gain {
	g := Gain{Use: LeadsToTurnUp, Card: p.card, Other: goal.card}
	deepUse := LeadsToTurnUpDeep
	switch {
	case goal.card == p.card && q.move.turnsUp() && goal.uncovers > q.move.uncovers:
		return Gain{Use: TurnsUpDeeper, Card: p.card}
	case goal.card == p.card:
		g.Use, deepUse, g.Other = TurnsUp, TurnsUpDeep, game.NoCard
	case goal.onto == p.card:
		g.Use, deepUse = PlaceToTurnUp, PlaceToTurnUpDeep
	case q.canBeMadeNow(goal): // so the play opens no way for it
		return Gain{Use: StillTurnsUp, Card: p.card, Other: goal.card}
	}
	if goal.uncovers >= deep {
		g.Use, g.Count = deepUse, goal.uncovers
	}
	return g
}

// need says why a card that has yet to find a place needs one.
func (q *inquiry) need(c game.Card) Gain {
	switch {
	case q.isUnseen(c) && q.move.From.IsColumn():
		return Gain{Use: MayShowNoHurry, Card: c, Other: q.move.card}
	case q.isUnseen(c) && slices.Contains(topsNextPass(imagined(q.before)), q.move.card):
		return Gain{Use: MayShowComesBack, Card: c, Other: q.move.card}
	case q.isUnseen(c):
		return Gain{Use: MayShow, Card: c}
	case q.covers(c) > 0:
		return Gain{Use: CoversCards, Card: c}
	default:
		return Gain{Use: StaysInStock, Card: c}
	}
}

// asPlace names the card that would gain most from lying on this one.
func (q *inquiry) asPlace(c game.Card) (g Gain, found bool) {
	const seenCounts = 10 // a card on the screen is the better witness
	most := 0
	for child := range each(board.CardOf(c).Set().Children()) {
		other, use, harm := child.Game(), PlaceFor, q.fates.harm(child.Game())
		if q.isUnseen(other) {
			use = PlaceForUnseen
		} else if harm > 0 {
			harm += seenCounts
		}
		if q.waits(other) && other.Rank() > game.Ace && harm > most {
			g, most = Gain{Use: use, Card: c, Other: other}, harm
		}
	}
	return g, most > 0
}

// lead says in what the better line beats all that the seen cards allow after the decision, if it plainly does.
func (q *inquiry) lead(s story) Gain {
	end := seenOnly(s.end, q.unseen)
	switch turned, up, out := turnedUp(&end)-q.left.mostTurnedUp, end.Home.Len()-q.left.mostHome, q.left.fewestInStock-end.Talon.Len(); {
	case !q.left.whole:
		return Gain{}
	case turned > 0 && q.left.mostTurnedUp > 0:
		return Gain{Use: MoreTurnedUp, Count: turnedUp(&end)}
	case up > 1:
		return Gain{Use: MoreUp, Count: up}
	case out > 1:
		return Gain{Use: MoreOut, Count: out}
	default:
		return Gain{}
	}
}
