package coach

import (
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
)

// completed returns a finding's line, made fit to be shown beside the one played. Cut short
// at its point, it could look poorer than a line that is shown to its end.
func (q *inquiry) completed(f finding) story {
	const mostAdded = 6
	line := f.line
	if len(line) < len(q.hinted.moves) && (len(q.played.plays) > len(q.moved.plays) || q.move.turnsUp()) {
		line = q.hinted.moves
	}
	s := storyOf(q.before, line...)
	rival, turnsUp := q.played.first(play.turnsUp)
	if !turnsUp || f.endsOnTop || s.makes(rival) || len(line) < len(q.hinted.moves) {
		return s
	}
	card, further := board.CardOf(rival.card), foresee(seenOnly(s.end, q.unseen))
	if further.freed.Has(card) {
		if steps := further.stepsTo(func(b *board.Board) bool { return freed(b).Has(card) }); len(steps) <= mostAdded {
			s = s.thenSteps(steps)
		}
	}
	return s
}

// drawsNew returns the index of a line's first draw of unseen cards, or −1.
func (q *inquiry) drawsNew(s story) int {
	p := imagined(q.before)
	for i, m := range s.moves {
		if m == game.StockClick() && showsCard(p.View(), m) {
			return i
		}
		p, _ = p.Apply(m)
	}
	return -1
}

// divide returns a line in two parts: as far as the real choice, and the rest. The first ends at the
// latest with a draw of new cards, since nobody would play on without looking at those.
func (q *inquiry) divide(s story, f finding) (better, onward []game.Move) {
	end := min(len(q.hinted.moves), len(s.moves))
	if f.point.card != game.NoCard {
		end = f.point.index + 1
	}
	if draw := q.drawsNew(s); draw >= 0 {
		end = min(end, draw+1)
	}
	better, deferred := toThePoint(q.before, s.moves[:end], q.decision)
	onward = s.moves[end:]
	if !f.endsOnTop {
		onward = withoutLastClicks(onward)
	}
	if len(onward) > 0 || len(q.played.plays) > 0 {
		onward = slices.Concat(deferred, onward)
	}
	return better, onward
}

func withoutLastClicks(line []game.Move) []game.Move {
	for len(line) > 0 && line[len(line)-1] == game.StockClick() {
		line = line[:len(line)-1]
	}
	return line
}

// toThePoint returns a line without the moves that can as well follow its last, and those moves.
// It never begins with the move played, and puts off no turn-up until after a click on the stock.
func toThePoint(v game.View, line []game.Move, played game.Move) (kept, deferred []game.Move) {
	whole := storyOf(v, line...)
	if line[len(line)-1] == game.StockClick() {
		return line, nil
	}
	point := whole.last()
	for _, p := range slices.Backward(whole.plays[:len(whole.plays)-1]) {
		shorter, later := slices.Concat(line[:p.index], line[p.index+1:]), slices.Concat([]game.Move{p.Move}, deferred)
		if shorter[0] == played || p.turnsUp() && p.clicks < point.clicks || !leadsTo(v, slices.Concat(shorter, later), whole.end) {
			continue
		}
		if last := storyOf(v, shorter...).last(); last.card == point.card && last.onto == point.onto && last.uncovers == point.uncovers {
			line, deferred = shorter, later
		}
	}
	return line, deferred
}

// leadsTo reports whether moves are legal, use seen cards alone, and end in a position.
func leadsTo(v game.View, moves []game.Move, end game.Position) bool {
	p, unseen := imagined(v), v.Unseen()
	for _, m := range moves {
		next, err := p.Apply(m)
		if err != nil || m != game.StockClick() && (slices.Contains(unseen, p.Moved(m)) || slices.Contains(unseen, p.Top(m.To))) {
			return false
		}
		p = next
	}
	return p == end
}
