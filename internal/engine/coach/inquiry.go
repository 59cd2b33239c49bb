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

// canBeMadeNow reports whether a play of a line could be its first move.
func (q *inquiry) canBeMadeNow(p play) bool {
	s, hindered := storyOf(q.before).repeat(p, nil)
	return hindered == noObstacle && len(s.moves) == 1 && s.last().turnsUp() == p.turnsUp()
}

// mostHarmed returns the card of a set whose fate the decision worsens most. It is never the one that moved.
func (q *inquiry) mostHarmed(cards board.Set) (worst game.Card, harm int) {
	for c := range each(cards) {
		if h := q.fates.harm(c.Game()); h > harm && c.Game() != q.move.card {
			worst, harm = c.Game(), h
		}
	}
	return worst, harm
}

func (q *inquiry) isUnseen(c game.Card) bool { return q.unseen.Has(board.CardOf(c)) }

// waits reports whether a card is unseen, in the stock or the waste, or on face-down cards.
func (q *inquiry) waits(c game.Card) bool {
	return q.isUnseen(c) || board.Of(q.before).Talon.Has(board.CardOf(c)) || q.covers(c) > 0
}

// covers returns the number of face-down cards directly under a card.
func (q *inquiry) covers(c game.Card) int {
	for i := range game.Columns {
		if down := q.before.FaceDown(game.Column(i)); q.before.Card(game.Column(i), down) == c {
			return down
		}
	}
	return 0
}

// isTop reports whether a card lies on top of a column.
func (q *inquiry) isTop(c game.Card) bool {
	for i := range game.Columns {
		if q.before.Top(game.Column(i)) == c {
			return true
		}
	}
	return false
}

// twin returns the other card of the same rank and colour.
func twin(c game.Card) game.Card { return board.CardOf(c).Twin().Game() }
