package coach

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// inquiry looks for what a decision lost, by setting the better line beside the one played. It has only the view.
type inquiry struct {
	before game.View
	unseen board.Set
	fates  *fates
	// decision is the zero move for stopping.
	decision game.Move
	// hinted is the line of the hints, moved the decision alone, and played that with the hints after it.
	hinted, moved, played story
	// move is the decision, if it moved cards.
	move play
	// ahead is what the seen cards allow after the hints' line, and left what they allow after the decision.
	ahead, left *foresight
}

// finding is a reason, and the line that shows it.
type finding struct {
	Reason
	// line begins as the hints' does, and may stop short of its end or go on beyond it.
	line []game.Move
	// point is the play of the line that the decision stood in the way of, if there is one.
	point play
	// endsOnTop is set if the line's point is to bring a card on top of the waste.
	endsOnTop bool
	evidence  evidence
}

func newInquiry(d *decision) *inquiry {
	q := &inquiry{before: d.before, unseen: board.Of(d.before).Unseen, fates: &d.fates, decision: d.move, hinted: storyOf(d.before, d.hinted...)}
	if d.stopped() {
		return q
	}
	q.moved, q.played = storyOf(d.before, d.move), storyOf(d.before, d.played()...)
	if d.move != game.StockClick() {
		q.move = q.moved.plays[0]
	}
	q.ahead, q.left = foresee(seenOnly(q.hinted.end, q.unseen)), foresee(seenOnly(q.moved.end, q.unseen))
	return q
}

func (q *inquiry) clicked() bool { return q.move.card == game.NoCard }

// explain returns a decision as a mistake. What the seen cards prove comes before what may happen with the unseen ones.
func explain(d *decision) (Mistake, evidence) {
	q := newInquiry(d)
	f, proven := q.stopped(), true
	if !d.stopped() {
		f, proven = q.proof()
	}
	if !proven {
		f = q.likeliest()
	}
	line := q.completed(f)
	_, rivalTurnsUp := q.played.first(play.turnsUp)
	if proven && !d.stopped() && !q.clicked() && f.Gain.Use != MoreUp && (rivalTurnsUp || f.evidence != shown) {
		f.Lead = q.lead(line)
	}
	m := Mistake{At: d.index + 1, Move: d.move, Cost: d.cost, Reason: f.Reason, Sequel: withoutLastClicks(d.sequel)}
	m.Better, m.Onward = q.divide(line, f)
	return m, f.evidence
}

// stopped says what playing on would have given.
func (q *inquiry) stopped() finding {
	p, found := q.hinted.first(play.turnsUp)
	if !found {
		p, found = q.hinted.first(play.goesUp)
	}
	if !found {
		return finding{Reason: Reason{Sentence: StoppedWithDraw}, line: q.hinted.moves}
	}
	f := finding{Reason: Reason{Sentence: StoppedEarly, Card: p.card, Gain: Gain{Use: GoesUp, Card: p.card}}, line: q.hinted.moves, point: p}
	if q.canBeMadeNow(p) {
		f.Sentence = StoppedWithCard
	}
	if more := q.hinted.end.OnFoundations() - q.before.OnFoundations(); p.turnsUp() {
		f.Gain = q.turningUp(p, p)
	} else if more > 1 {
		f.Gain = Gain{Use: MoreUp, Count: more}
	}
	return f
}

// canBeMadeNow reports whether a play of a line could be its first move.
func (q *inquiry) canBeMadeNow(p play) bool {
	s, hindered := storyOf(q.before).repeat(p, nil)
	return hindered == noObstacle && len(s.moves) == 1 && s.last().turnsUp() == p.turnsUp()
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
	}
	if goal.uncovers >= deep {
		g.Use, g.Count = deepUse, goal.uncovers
	}
	return g
}
