package puzzle

import (
	"harpan/game"
	"harpan/internal/engine/solver"
)

// Verdict says how a try stands.
type Verdict uint8

// The verdicts.
const (
	// Open means that the goal can still be reached.
	Open Verdict = iota
	Solved
	// OutOfReach means that no moves reach the goal any more, short of showing an unseen card.
	OutOfReach
	// ShowsUnseen means that the last move would show a new card without reaching the goal. It must not be made on the table.
	ShowsUnseen
)

// Judge judges legal moves from the start, all but the last of which it has found [Open]. A game
// to be won is solved once the obvious play wins it, and rest is then that play.
func (p Problem) Judge(tried []game.Move) (verdict Verdict, rest []game.Move) {
	t := tableOf(p.Start)
	wanted := t.OnFoundations() + p.Goal.Count
	for _, m := range tried {
		switch {
		case p.Goal.Aim == TurnUp && t.turnsUp(m):
			return Solved, nil
		case t.showsUnseen(m):
			return ShowsUnseen, nil
		}
		t.play(m)
	}
	switch {
	case p.Goal.Aim == Win:
		return judgeWin(t)
	case p.Goal.Aim == MoreCards && t.OnFoundations() >= wanted:
		return Solved, nil
	}
	s := newSearch(t)
	for n := s.next(); n != nil; n = s.next() {
		if p.Goal.Aim == TurnUp && s.turnUp != nil || p.Goal.Aim == MoreCards && n.OnFoundations() >= wanted {
			return Open, nil
		}
	}
	return OutOfReach, nil
}

func judgeWin(t table) (Verdict, []game.Move) {
	if rest := obviousPlayers[0].play(t); rest.end.Won() {
		return Solved, rest.moves
	}
	if canWin(t) == solver.Loss {
		return OutOfReach, nil
	}
	return Open, nil
}

// PointOf returns the point of any moves that reach the goal, if they have one of a known theme.
func (p Problem) PointOf(moves []game.Move) (Point, bool) {
	t := tableOf(p.Start)
	point, madeAfter := pointOf(t, moves, obviousPlayers[0].play(t).moves)
	return point, madeAfter > 0
}
