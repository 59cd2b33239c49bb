package coach

import (
	"harpan/game"
)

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

// explain returns a decision as a mistake. What the seen cards prove comes before what may happen with the unseen ones.
func explain(d *decision) (Mistake, evidence) {
	q := newInquiry(d)
	var f finding
	proven := false
	if d.stopped() {
		f = q.stopped()
	} else {
		f, proven = q.proof()
		if !proven {
			f = q.likeliest()
		}
	}
	line := q.completed(f)
	_, rivalTurnsUp := q.played.first(play.turnsUp)
	if proven && !q.clicked() && f.Gain.Use != MoreUp && (rivalTurnsUp || f.evidence != shown) {
		f.Lead = q.lead(line)
	}
	m := Mistake{At: d.index + 1, Move: d.move, Cost: d.cost, Reason: f.Reason, Sequel: withoutLastClicks(d.sequel)}
	m.Better, m.Onward = q.divide(line, f)
	if !d.stopped() {
		m.Reason = q.withPayoff(m.Reason, storyOf(q.before, m.BetterLine()...))
	}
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
