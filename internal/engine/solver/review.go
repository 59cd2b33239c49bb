package solver

import (
	"context"
	"math"

	"harpan/game"
	"harpan/internal/engine/trail"
)

// Judgement says whether a deal could be won, and where a game on it was lost.
type Judgement struct {
	// Verdict is that of the deal itself.
	Verdict Verdict
	// LostAt is the number, from 1, of the move that made a winnable game
	// unwinnable, or 0 if there is none. If it is not proven, the game is
	// certainly lost after that move, but may have been so before.
	LostAt       int
	LostAtProven bool
	// Rescue wins from the last position known to be winnable, which is the one
	// after RescueFrom moves. That is LostAt-1 if there is a proven losing move.
	Rescue     []game.Move
	RescueFrom int
}

// Report is the whole review of a game.
type Report struct {
	Judgement
	ParResult
}

// Review is [Judge] and then [Par], within the same limits. Progress may be nil.
func Review(ctx context.Context, start game.Position, moves []game.Move, l Limits, progress func(done float64)) Report {
	// A deal that stays undecided still gets a par.
	const shareBeforePar = 0.8
	b, positions := newBudget(ctx, l), trail.Of(start, moves)
	meter := meter{report: progress}
	found := bisect(positions, b, shareBeforePar, meter.show)
	r := Report{found.judgement(ctx), playersPar(positions, moves)}
	switch {
	case r.Par == game.DeckSize:
	case found.firstWin != nil:
		r.ParResult = ParResult{game.DeckSize, append(moves[:found.firstWon:found.firstWon], found.firstWin.tidyMoves(ctx)...), true}
	default:
		r.improve(&start, b, meter.show)
	}
	meter.show(1)
	return r
}

// Judge finds where a game was lost, which is mostly much quicker than finding
// its par. Moves from the first illegal one on are ignored. Progress, unless it
// is nil, is called from the same goroutine with a share that rises to 1.
func Judge(ctx context.Context, start game.Position, moves []game.Move, l Limits, progress func(done float64)) Judgement {
	meter := meter{report: progress}
	defer meter.show(1)
	return bisect(trail.Of(start, moves), newBudget(ctx, l), 1, meter.show).judgement(ctx)
}

// meter passes on progress that never falls.
type meter struct {
	report func(done float64)
	done   float64
}

func (m *meter) show(done float64) {
	if m.report != nil && done > m.done {
		m.done = done
		m.report(done)
	}
}

// bisection narrows down where a game turned. All positions up to a winnable one
// are winnable, and all from a lost one on are lost.
type bisection struct {
	positions trail.Trail
	search    *search
	progress  func(done float64)
	// patience is the share of the budget that may go by with no win found.
	patience float64

	// won is the last position known to be winnable, or -1, and lost the first known to be lost, or one past the end.
	won, lost int
	win       *provenLine
	// firstWin is the first win found, and firstWon its position.
	firstWin *provenLine
	firstWon int
}

func bisect(positions trail.Trail, b *budget, patience float64, progress func(done float64)) *bisection {
	const firstNodes = 5000
	last := positions.Len() - 1
	start, end := positions.At(0), positions.At(last)
	bi := &bisection{positions: positions, search: newSearch(&start, b), patience: patience, progress: progress, won: -1, lost: last + 1}
	defer bi.search.release()
	if end.Won() {
		bi.won, bi.win = last, &provenLine{start: end, goal: game.DeckSize}
	}
	// A hard position gets more nodes only when its neighbours have not settled the matter.
	for nodes := int64(firstNodes); bi.won+1 < bi.lost && bi.goOn(); nodes += min(3*nodes, math.MaxInt32) {
		bi.probe(0, nodes)
		bi.probe(last, nodes)
		bi.narrow(0, last, nodes, 2)
	}
	return bi
}

// narrow halves the open span between two positions. Where the middle is not
// decided, it goes on with both halves, but no more than forks times over.
func (bi *bisection) narrow(low, high int, nodes int64, forks int) {
	low, high = max(low, bi.won), min(high, bi.lost)
	if high-low < 2 || forks < 0 {
		return
	}
	middle := (low + high) / 2
	bi.probe(middle, nodes)
	if bi.won < middle && middle < bi.lost {
		forks--
	}
	bi.narrow(middle, high, nodes, forks)
	bi.narrow(low, middle, nodes, forks)
}

func (bi *bisection) probe(i int, nodes int64) {
	if i <= bi.won || i >= bi.lost || !bi.goOn() {
		return
	}
	s, p := bi.search, new(bi.positions.At(i))
	s.moveTo(p)
	end := s.budget.nodes + nodes
	switch verdict, line := s.verdict(p, s.runWhile(func() bool { return bi.goOn() && s.budget.nodes < end })); verdict {
	case Win:
		bi.won, bi.win = i, line
		if bi.firstWin == nil {
			bi.firstWon, bi.firstWin = i, line
		}
	case Loss:
		bi.lost = i
	case Unknown:
	}
}

// goOn reports progress, and whether there is budget left.
func (bi *bisection) goOn() bool {
	b := bi.search.budget
	// The halvings count for half, as a par may follow.
	halved := 1 - math.Log(float64(bi.lost-bi.won))/math.Log(float64(bi.positions.Len()+1))
	bi.progress(max(halved/2, b.used()))
	return !b.exhausted() && (bi.won >= 0 || b.used() < bi.patience)
}

func (bi *bisection) judgement(ctx context.Context) Judgement {
	j := Judgement{LostAtProven: bi.won+1 == bi.lost}
	switch {
	case bi.lost == 0:
		j.Verdict = Loss
	case bi.won >= 0:
		j.Verdict, j.Rescue, j.RescueFrom = Win, bi.win.tidyMoves(ctx), bi.won
		if bi.lost < bi.positions.Len() {
			j.LostAt = bi.lost
		}
	}
	return j
}
