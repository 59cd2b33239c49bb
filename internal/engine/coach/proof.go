package coach

import (
	"cmp"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// goal is something that the better line achieves with the seen cards, and that the decision may have spoilt.
type goal struct {
	// line ends with the play that achieves it.
	line story
	// moreUp is how many more cards the line gets up than any line after the decision.
	moreUp int
	weight int
}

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

// goals returns those worth telling, the most telling first.
func (q *inquiry) goals() []goal {
	start := seenOnly(imagined(q.before), q.unseen)
	var goals []goal
	for c := range each(q.ahead.freed &^ freed(&start)) {
		line := q.lineTo(func(b *board.Board) bool { return freed(b).Has(c) })
		goals = append(goals, q.weigh(line, q.left.turnsLeftAt(func(b *board.Board) bool { return freed(b).Has(c) })))
	}
	for c := range each(q.ahead.home &^ start.Home) {
		line := q.lineTo(func(b *board.Board) bool { return b.Home.Has(c) })
		goals = append(goals, q.weigh(line, q.left.turnsLeftAt(func(b *board.Board) bool { return b.Home.Has(c) })))
	}
	if more := q.ahead.mostHome - q.left.mostHome; more > 0 && q.left.whole {
		g := q.weigh(q.lineTo(func(b *board.Board) bool { return b.Home.Len() == q.ahead.mostHome }), never)
		g.moreUp, g.weight = more, g.weight+6*min(more-1, 6)
		goals = append(goals, g)
	}
	goals = slices.DeleteFunc(goals, func(g goal) bool { return g.weight <= 0 })
	slices.SortStableFunc(goals, func(a, b goal) int { return cmp.Compare(b.weight, a.weight) })
	return goals
}

// lineTo follows the hints, and then the shortest way, to the first board that fits.
func (q *inquiry) lineTo(fits func(*board.Board) bool) story {
	s := storyOf(q.before)
	for _, m := range q.hinted.moves {
		s = s.then(m)
		if b := seenOnly(s.end, q.unseen); fits(&b) {
			return s
		}
	}
	return s.thenSteps(q.ahead.stepsTo(fits))
}

// weigh says how telling a line's last play is, given the passes that are left when it is made after the decision.
// It is not at all, unless the decision loses it, delays it or makes it less likely.
func (q *inquiry) weigh(line story, turnsLeftOtherwise int) goal {
	const lost, delayed, leastHarm = 60, 25, 15
	if len(line.plays) == 0 {
		return goal{}
	}
	last := line.last()
	harm := q.fates.harm(last.card)
	same, made := q.played.first(func(p play) bool { return p.like(last) || p.card == last.card && p.turnsUp() && last.turnsUp() })
	if made && same.turnOvers <= last.turnOvers || !last.turnsUp() && !last.goesUp() && harm < evident {
		return goal{}
	}
	// A long line is hard to follow, and the further it goes beyond the hints the less sure it is.
	weight := 100 + harm/2 - len(line.plays) - 5*max(len(line.plays)-len(q.hinted.plays), 0)
	if q.drawsNew(line) >= 0 {
		weight -= 20
	}
	switch turnsLeft, _ := line.end.TurnOversLeft(); {
	case turnsLeftOtherwise == never:
		weight += lost
	case turnsLeftOtherwise < turnsLeft:
		weight += delayed
	case harm < leastHarm:
		return goal{}
	}
	if last.turnsUp() {
		weight += 35 + 3*last.uncovers
	} else if last.goesUp() {
		weight += 10
	}
	return goal{line: line, weight: weight}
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
	switch {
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

func twin(c game.Card) game.Card { return board.CardOf(c).Twin().Game() }
