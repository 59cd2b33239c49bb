package review

import "harpan/game"

// line is a game to look through.
type line struct {
	// game stands at the position that is looked at.
	game  *game.Game
	moves []game.Move
	end   game.Position
	// up counts the cards on the foundations at the deal, and after each move.
	up []uint8
	// longest is the most cards that a column ever holds, and longestRun the most that lie face up in one.
	longest, longestRun int
}

// newLine follows a record to its cursor, or to an illegal move.
func newLine(record game.Record) line {
	g, _ := game.Resume(record)
	l := line{game: g, moves: g.Moves(), end: g.Start(), up: []uint8{0}, longest: game.Columns}
	for _, m := range l.moves {
		l.end, _ = l.end.Apply(m)
		l.up = append(l.up, uint8(l.end.OnFoundations()))
		if m.To.IsColumn() {
			l.longest = max(l.longest, l.end.Len(m.To))
			l.longestRun = max(l.longestRun, l.end.Len(m.To)-l.end.FaceDown(m.To))
		}
	}
	return l
}

// next returns the move that was made from the position looked at, or the zero move at the end.
func (l *line) next() game.Move {
	if at := l.game.MoveCount(); at < len(l.moves) {
		return l.moves[at]
	}
	return game.Move{}
}
