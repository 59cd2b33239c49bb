package puzzle

import (
	"context"
	"slices"

	"harpan/game"
	"harpan/internal/engine/solver"
)

const (
	// mostPositions is how many may follow from a puzzle. All are gone through to judge a move, which must be done at once.
	mostPositions = 4000
	// mostMoves keeps a puzzle to about a minute, with the clicks on the stock.
	mostMoves = 30
)

// finding is what a look at a position finds.
type finding uint8

const (
	nothing finding = iota
	aProblem
	// nothingAhead says that it is not worth looking again before the next new card.
	nothingAhead
)

// Pose returns the problem in a position, if it has one.
func Pose(v game.View) (Problem, bool) {
	p, f := look(v)
	return p, f == aProblem
}

func look(v game.View) (Problem, finding) {
	t := tableOf(v)
	usual := obviousPlayers[0].play(t)
	if usual.turnedUp || usual.end.Won() {
		return Problem{}, nothing
	}
	var w way
	var f finding
	if t.allFaceUp() && t.undrawn == 0 && canWin(t) == solver.Win {
		w, f = wayToWin(t)
	} else {
		w, f = wayOnward(t, usual)
	}
	if f != aProblem {
		return Problem{}, f
	}
	point, madeAfter := pointOf(t, w.moves, usual.moves)
	foreseen := w.moves[:max(w.idea, madeAfter)]
	level, fair := levelOf(movesAhead(t, foreseen))
	if !slices.Contains(Themes(v.Rules()), point.Theme) || !fair || len(foreseen) > mostMoves {
		return Problem{}, nothing
	}
	return Problem{v, w.goal, w.moves, len(foreseen), point, level}, aProblem
}

// way is moves that reach a goal which every obvious player misses.
type way struct {
	goal  Goal
	moves []game.Move
	// idea is how many of the moves take thought. The rest are obvious.
	idea int
}

// wayOnward looks for a card to turn up. Only where no new card can ever be seen does it settle for more cards on the foundations.
func wayOnward(t table, usual outcome) (way, finding) {
	s := newSearch(t)
	if !s.finish(mostPositions) {
		return way{}, nothingAhead
	}
	if s.turnUp == nil && (t.undrawn > 0 || s.nearestWithMoreThan(usual.end.OnFoundations()) == nil) {
		return way{}, nothingAhead
	}
	obviousTurnUp, obviousCards := obviousBest(t)
	if s.turnUp != nil && !obviousTurnUp {
		moves := s.movesTo(*s.turnUp)
		return way{Goal{Aim: TurnUp}, moves, len(moves)}, aProblem
	}
	if best := s.nearestWithMoreThan(obviousCards); s.turnUp == nil && best != nil {
		moves := s.movesTo(best.step)
		return way{Goal{MoreCards, best.OnFoundations() - t.OnFoundations()}, moves, len(moves)}, aProblem
	}
	return way{}, nothing
}

func (s *search) nearestWithMoreThan(onFoundations int) (best *node) {
	for i := range s.nodes {
		if n := &s.nodes[i]; n.OnFoundations() > onFoundations && (best == nil || n.shorter(best.step)) {
			best = n
		}
	}
	return best
}

// canWin is for a table with no unseen card. The limit is in nodes, so that every machine gives the same answer.
func canWin(t table) solver.Verdict {
	return solver.Decide(context.Background(), t.Position, solver.Limits{Nodes: 1_000_000})
}

// wayToWin finds the fewest moves after which the obvious play wins, and adds that play to them.
func wayToWin(t table) (way, finding) {
	if _, obviously := obviousBest(t); obviously == game.DeckSize {
		return way{}, nothing
	}
	s := newSearch(t)
	for n := s.next(); n != nil && len(s.nodes) <= mostPositions; n = s.next() {
		if rest := obviousPlayers[0].play(n.table); rest.end.Won() {
			first := s.movesTo(n.step)
			return way{Goal{Aim: Win}, slices.Concat(first, rest.moves), len(first)}, aProblem
		}
	}
	return way{}, nothingAhead
}

// movesAhead counts the card moves and the turn-overs. A draw only brings the next card, and takes no thought.
func movesAhead(t table, moves []game.Move) (ahead int) {
	for _, m := range moves {
		if m.From != game.Stock || t.turnsOver(m) {
			ahead++
		}
		t.play(m)
	}
	return ahead
}
