package seat

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/engine/shortcuts"
	"harpan/internal/engine/solver"
	"harpan/ui/internal/play"
)

// Findings are what is known of a position. A seat keeps them by position, so that no mode can forget one.
type Findings struct {
	// Examined says that Finish and DeadEnd are known. They follow from the seen cards.
	Examined bool
	// Finish, unless nil, is a win that has been played through, with every card face up.
	Finish  []game.Move
	DeadEnd bool

	// Checked says that the Verdict has been sought, with all cards known.
	Checked bool
	Verdict solver.Verdict
}

func finishedBy(moves []game.Move) Findings {
	return Findings{Examined: true, Finish: moves, Checked: true, Verdict: solver.Win}
}

// examine finds what the seen cards prove. It is bounded in nodes, and takes a moment at most.
func examine(ctx context.Context, p game.Position) Findings {
	quick := solver.Limits{Nodes: 200_000}
	finish := shortcuts.Finish(p)
	if finish == nil && shortcuts.AllFaceUp(p) && len(p.View().Unseen()) == 0 {
		if solved := solver.Solve(ctx, p, quick); solved.Verdict == solver.Win {
			finish = solved.Moves
		}
	}
	switch {
	case finish != nil:
		return finishedBy(finish)
	case solver.DeadEnd(ctx, p.View(), quick):
		return Findings{Examined: true, DeadEnd: true, Checked: true, Verdict: solver.Loss}
	default:
		return Findings{Examined: true}
	}
}

// check looks at the hidden cards too.
func check(ctx context.Context, p game.Position) Findings {
	return Findings{Checked: true, Verdict: solver.Decide(ctx, p, solver.Limits{Time: 5 * time.Second})}
}

// learn adds to what is known of a position. A verdict is never lost to a later search that gave up.
func (s *Seat) learn(p game.Position, f Findings) {
	known := s.known[p]
	if f.Examined {
		known.Examined, known.Finish, known.DeadEnd = true, f.Finish, f.DeadEnd
	}
	if f.Checked && (!known.Checked || f.Verdict != solver.Unknown) {
		known.Checked, known.Verdict = true, f.Verdict
	}
	s.known[p] = known
}

// KeepVerdict notes what a search has said of the present position.
func (s *Seat) KeepVerdict(v solver.Verdict) {
	s.learn(s.position(), Findings{Checked: true, Verdict: v})
}

// Forget drops all findings, since the seat has been given another game.
func (s *Seat) Forget() { clear(s.known) }

// Found returns what is known of the present position.
func (s *Seat) Found() Findings { return s.known[s.position()] }

// ExamineNow is like Found, but first examines the position if that has not been done.
func (s *Seat) ExamineNow() Findings {
	if !s.Found().Examined {
		s.learn(s.position(), examine(context.Background(), s.position()))
	}
	return s.Found()
}

// Shown returns the findings to tell of. They are the last position's until this
// one has been examined, so that a note that still holds does not flicker.
func (s *Seat) Shown() Findings {
	if found := s.Found(); found.Examined {
		return found
	}
	carried := s.beforeMove
	carried.Finish = nil // those moves were for another position
	return carried
}

// Analyse works out what is not yet known of the position, as the jobs of the mode in force.
// It waits for a lull in the play, so that a quick player never shares the processor with it.
func (s *Seat) Analyse() {
	const lull = 250 * time.Millisecond
	if finish := shortcuts.Finish(s.position()); finish != nil {
		s.learn(s.position(), finishedBy(finish))
	}
	s.host.Jobs().After(lull, s.searchNext)
}

func (s *Seat) searchNext() {
	var search func(context.Context, game.Position) Findings
	switch found := s.Found(); {
	case !found.Examined:
		search = examine
	case !found.Checked && holds(s.owner.Checks):
		search = check
	default:
		return
	}
	p := s.position()
	play.Work(s.host.Jobs(), func(ctx context.Context) Findings { return search(ctx, p) }, func(f Findings) {
		s.learn(p, f)
		s.searchNext()
	})
}
