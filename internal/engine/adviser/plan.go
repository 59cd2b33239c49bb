package adviser

import (
	"context"
	"fmt"
	"slices"

	"harpan/game"
	"harpan/internal/engine/adviser/board"
	"harpan/internal/engine/adviser/search"
	"harpan/internal/engine/adviser/value"
)

// plan is the moves up to the next new card, or to the end of the game.
type plan struct {
	moves []plannedMove
	wins  bool
}

type plannedMove struct {
	before game.View
	move   game.Move
	// step is what the move is part of.
	step board.Step
}

// currentPlan returns what remains of the earliest plan that the player is
// still following, or else a new one.
//
// Keeping to a plan is what makes the hints end: each plan, played out, shows a
// new card or gets more cards home, whereas a fresh one at every move could
// undo the last.
func currentPlan(ctx context.Context, history []game.View) (plan, error) {
	return currentPlanBy(ctx, search.New(value.For(history[0].Rules())), history)
}

func currentPlanBy(ctx context.Context, searcher *search.Searcher, history []game.View) (plan, error) {
	for since := history[earliestPlanStart(history):]; ; since = since[1:] {
		if err := ctx.Err(); err != nil {
			return plan{}, err
		}
		start := board.Of(since[0])
		followed := func(c search.Candidate) bool { return planOf(since[0], c).continues(since) }
		candidates := searcher.Candidates(&start)
		if len(since) > 1 && !slices.ContainsFunc(candidates, followed) {
			continue
		}
		best, err := searcher.Choose(ctx, &start, candidates)
		if err != nil {
			return plan{}, err
		}
		if p := planOf(since[0], best); len(since) == 1 || p.continues(since) {
			p.moves = p.moves[len(since)-1:]
			return p, nil
		}
	}
}

// earliestPlanStart returns how far back the history could be one plan's: no
// plan goes on past a new card, or comes to the same board twice.
func earliestPlanStart(history []game.View) int {
	last := len(history) - 1
	now := board.Of(history[last])
	passed := map[board.Board]bool{now: true}
	for i := last; i > 0; i-- {
		b := board.Of(history[i-1])
		if b.Unseen != now.Unseen || passed[b] {
			return i
		}
		passed[b] = true
	}
	return 0
}

// continues reports whether the plan leads through the views and has a move left.
func (p plan) continues(views []game.View) bool {
	return len(p.moves) >= len(views) &&
		slices.EqualFunc(p.moves[:len(views)], views, func(m plannedMove, v game.View) bool { return m.before == v })
}

// planOf spells out a line of steps as moves. It leaves out any that only lead back,
// as when a card is forced up and the line's next step takes it down again.
func planOf(start game.View, c search.Candidate) plan {
	p := plan{wins: c.Board.Won()}
	// Any order of the unseen cards will do, as only the last move can show one.
	position, err := start.Imagine(start.Unseen())
	passed, boards := []game.Position{position}, []board.Board{board.Of(start)} // before each move, and now
	for _, step := range c.Steps {
		for done := false; !done && err == nil; {
			var move game.Move
			move, done = step.NextMove(position)
			p.moves = append(p.moves, plannedMove{position.View(), move, step})
			position, err = position.Apply(move)
			now := board.Of(position.View())
			if i := slices.Index(boards, now); i >= 0 {
				p.moves, position, passed, boards = p.moves[:i], passed[i], passed[:i], boards[:i]
			}
			passed, boards = append(passed, position), append(boards, now)
		}
	}
	if err != nil {
		panic(fmt.Sprintf("the adviser's model disagrees with the rules on %v: %v", c.Steps, err))
	}
	return p
}
