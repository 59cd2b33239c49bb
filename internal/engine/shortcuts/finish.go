package shortcuts

import (
	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/endgame"
)

// AllFaceUp reports whether the columns hide no card.
func AllFaceUp(p game.Position) bool {
	for i := range game.Columns {
		if p.FaceDown(game.Column(i)) > 0 {
			return false
		}
	}
	return true
}

// Finish returns moves that it has played through to a win, for as many points
// as it can find, or nil. The columns must hide no card. No move depends on a
// stock card that has yet to be drawn.
func Finish(p game.Position) []game.Move {
	if !AllFaceUp(p) {
		return nil
	}
	seen := line{end: p}
	seen.drawTheUnseen()
	plain := seen.fork()
	plain.sendUpAndDraw()
	if !plain.end.Won() || p.Rules().Scoring == game.Standard {
		planned := seen.fork()
		planned.follow(endgame.Plan(board.Of(seen.end.View())))
		if planned.end.Won() && (!plain.end.Won() || planned.end.Score() > plain.end.Score()) {
			return planned.moves
		}
	}
	if plain.end.Won() {
		return plain.moves
	}
	return nil
}

// line is moves with the position that they lead to.
type line struct {
	moves []game.Move
	end   game.Position
}

func (l *line) fork() line { return line{append([]game.Move(nil), l.moves...), l.end} }

// play makes the move if it is legal, and reports whether it was.
func (l *line) play(m game.Move) bool {
	next, err := l.end.Apply(m)
	if err == nil {
		l.moves, l.end = append(l.moves, m), next
	}
	return err == nil
}

// sendUp sends up every card that can go, and reports whether there was one.
func (l *line) sendUp() bool {
	moves, end := sweep(l.end, anyMove)
	l.moves, l.end = append(l.moves, moves...), end
	return len(moves) > 0
}

// drawTheUnseen plays on by what is face up, until the whole stock has been seen.
func (l *line) drawTheUnseen() {
	// Where turn-overs cost points, the win is certain and an empty waste is worth the most.
	placing := board.TurnOversCost(l.end.Rules())
	for len(l.end.View().Unseen()) > 0 {
		if m, found := BestColumn(l.end, game.Waste, 1); placing && found {
			l.play(m)
		} else if !l.sendUp() {
			l.play(game.StockClick())
		}
	}
}

// sendUpAndDraw uses only the stock and the foundations, until they lead nowhere.
func (l *line) sendUpAndDraw() {
	const twoPasses = 2 * (board.TalonSize + 1)
	for idle := 0; idle < twoPasses; idle++ {
		if l.sendUp() {
			idle = 0
		}
		if !l.play(game.StockClick()) {
			return
		}
	}
}

func (l *line) follow(steps []board.Step) {
	for _, step := range steps {
		for last := false; !last; {
			var m game.Move
			m, last = step.NextMove(l.end)
			if !l.play(m) {
				return
			}
		}
	}
}
