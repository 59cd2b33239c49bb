package coach

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// proof looks for a goal whose line breaks down when it is repeated after the decision. The first
// play that fails names the card that suffers, and the way in which it fails is the cause.
func (q *inquiry) proof() (finding, bool) {
	const mostTried, closeEnough = 12, 50
	goals := q.goals()
	var modest *finding
	leastWeight := 0
	for _, g := range goals[:min(len(goals), mostTried)] {
		if g.weight < leastWeight {
			break
		}
		f, found := q.spoilt(g)
		switch {
		case found && f.Gain != (Gain{}):
			if f.Gain.Use == GoesUp && (f.Sentence == DrewPastUp || f.Sentence == CoveredRising) {
				f.Gain = Gain{} // the sentence has said so
			}
			return f, true
		case found && modest == nil:
			// A goal that leads further is the better reason, even if it weighs a little less.
			f = q.withModestGain(f, g.line)
			modest, leastWeight = &f, g.weight-closeEnough
		}
	}
	if modest == nil {
		return finding{}, false
	}
	return *modest, true
}

// spoilt says how the decision keeps a goal from being reached, if it does so directly.
func (q *inquiry) spoilt(g goal) (finding, bool) {
	needed := essentials(q.before, g.line.plays)
	at, hindered := q.firstFailure(needed)
	if hindered == noObstacle {
		return finding{}, false
	}
	r, found := q.cause(needed[at], hindered)
	r.Gain = q.gain(needed[at], g)
	return finding{Reason: r, line: g.line.moves, point: needed[at]}, found
}

// firstFailure repeats plays after the decision, and returns the index of the first that cannot be made.
func (q *inquiry) firstFailure(plays []play) (int, obstacle) {
	s, unseen := q.moved, q.before.Unseen()
	for i, p := range plays {
		if p.like(q.move) && p.From == q.move.From {
			continue // the decision has made it already
		}
		next, hindered := s.repeat(p, unseen)
		switch {
		case hindered == noObstacle:
			s = next
		case p.card != q.move.card:
			return i, hindered
		}
	}
	return 0, noObstacle
}

// cause says what the decision did to a play, if it stood directly in its way.
func (q *inquiry) cause(p play, hindered obstacle) (Reason, bool) {
	if q.clicked() {
		if p.card != q.before.Top(game.Waste) || p.clicks > 0 {
			return Reason{}, false
		}
		return q.passedOver(p), true
	}
	byTime := func(now, later Sentence) Sentence {
		if q.canBeMadeNow(p) {
			return now
		}
		return later
	}
	r := Reason{Card: q.move.card, Other: p.card}
	same, isPlayed := q.played.first(p.like)
	switch {
	case hindered == outOfReach && isPlayed && same.turnOvers <= p.turnOvers: // the line beside it would say otherwise
	case hindered == outOfReach && q.move.fromWaste() && q.before.Rules().Draw == game.DrawThree:
		r.Sentence = q.shift(p.card)
	case hindered == outOfReach:
	case q.move.goesUp() && p.onto == q.move.card:
		r.Sentence = byTime(NeededNow, NeededLater)
	case q.move.startsColumn() && p.startsColumn():
		r.Sentence = byTime(OtherKing, OtherKingLater)
	case q.move.onto == game.NoCard:
	case p.card == twin(q.move.card) && !p.goesUp() && p.fromWaste() && p.turnOvers == 1:
		r.Sentence = byTime(TookPlace, TookPlaceNextPass)
	case p.card == twin(q.move.card) && !p.goesUp():
		r.Sentence = byTime(TookPlace, TookPlaceLater)
	case p.card == q.move.onto && p.goesUp():
		r.Sentence = CoveredRising
	}
	return r, r.Sentence != ""
}

// passedOver blames a click on the stock for a play of the waste's top card.
func (q *inquiry) passedOver(p play) Reason {
	r := Reason{Card: p.card, Return: q.comingBack(p.card)}
	switch turnedOver, now := q.before.Len(game.Stock) == 0, q.canBeMadeNow(p); {
	case turnedOver && now:
		r.Sentence = TurnedOver
	case turnedOver:
		r.Sentence, r.Other = TurnedOverAfter, q.firstFor(p)
	case !now:
		r.Sentence, r.Other = DrewPastAfter, q.firstFor(p)
	case p.goesUp():
		r.Sentence = DrewPastUp
	case p.startsColumn():
		r.Sentence = DrewPastKing
	default:
		now, _ := storyOf(q.before).repeat(p, nil)
		r.Sentence, r.Other = DrewPast, now.last().onto
	}
	return r
}

// firstFor returns the card to begin with, for a play that the seen cards allow.
func (q *inquiry) firstFor(p play) game.Card {
	line := q.lineTo(func(b *board.Board) bool { return freed(b).Has(board.CardOf(p.card)) })
	if needed := essentials(q.before, line.plays); len(needed) > 1 {
		return needed[0].card
	}
	return q.hinted.plays[0].card
}

// comingBack says when clicks bring back a card that one has passed over.
func (q *inquiry) comingBack(c game.Card) Return {
	switch left, limited := q.before.TurnOversLeft(); {
	case limited && left == 0:
		return NoPassLeft
	case !slices.Contains(topsNextPass(imagined(q.before)), c):
		return NotNextPass
	case limited:
		return TakesAPass
	default:
		return ""
	}
}

// shift says how taking the waste's top card has put another out of reach.
func (q *inquiry) shift(c game.Card) Sentence {
	switch {
	case slices.Contains(topsNextPass(imagined(q.before)), c) && !slices.Contains(topsNextPass(q.moved.end), c):
		return OutOfReach
	case q.moved.end.Top(game.Waste) == c:
		return UncoveredEarly
	default:
		return Regrouped
	}
}
