package puzzle

import (
	"slices"

	"harpan/game"
)

// In returns the puzzles along a game's moves, in the order played. The moves must be legal.
func In(deal game.Deal, rules game.Rules, moves []game.Move) []Puzzle {
	f := finder{deal: deal, at: game.NewPosition(deal, rules)}
	for len(moves) > 0 {
		stretch := moves[:untilUnseen(f.at, moves)]
		f.lookAlong(stretch)
		f.advance(stretch)
		moves = moves[len(stretch):]
	}
	f.lookAlong(nil)
	return f.found
}

// On returns the puzzles of a game played on a deal, by one who plays the obvious and solves each puzzle on the way.
func On(deal game.Deal, rules game.Rules) []Puzzle {
	f := finder{deal: deal, at: game.NewPosition(deal, rules)}
	for {
		usual := obviousPlayers[0].play(tableOf(f.at.View()))
		switch p, found := f.lookAlong(usual.moves); {
		case found && p.Goal.Aim == TurnUp:
			f.advance(slices.Concat(p.Moves[len(f.played):], p.Solution))
		case usual.showed:
			f.advance(usual.moves)
		default:
			return f.found
		}
	}
}

// untilUnseen counts the moves up to and including the first that shows an unseen card.
func untilUnseen(p game.Position, moves []game.Move) int {
	t := tableOf(p.View())
	for i, m := range moves {
		if t.showsUnseen(m) {
			return i + 1
		}
		t.play(m)
	}
	return len(moves)
}

// finder follows a game from one new card to the next.
type finder struct {
	deal   game.Deal
	played []game.Move
	at     game.Position
	found  []Puzzle
}

func (f *finder) advance(moves []game.Move) {
	f.played = append(f.played, moves...)
	for _, m := range moves {
		f.at, _ = f.at.Apply(m) // it is legal
	}
}

// lookAlong finds the first puzzle in moves of which only the last may show an unseen card. It looks where they
// begin, and after each card move and turn-over.
func (f *finder) lookAlong(stretch []game.Move) (Puzzle, bool) {
	const mostLooks = 12
	t := tableOf(f.at.View())
	for i, looks := 0, 0; looks < mostLooks; looks++ {
		switch problem, finding := look(t.View()); finding {
		case aProblem:
			return f.keep(Puzzle{problem, f.deal, slices.Concat(f.played, stretch[:i])}), true
		case nothingAhead:
			return Puzzle{}, false
		case nothing:
		}
		for changed := false; !changed; i++ {
			if i == len(stretch) || t.showsUnseen(stretch[i]) {
				return Puzzle{}, false
			}
			changed = stretch[i].From != game.Stock || t.turnsOver(stretch[i])
			t.play(stretch[i])
		}
	}
	return Puzzle{}, false
}

// keep notes a puzzle, unless it is a chance that was passed over at an earlier draw too.
func (f *finder) keep(p Puzzle) Puzzle {
	if !slices.ContainsFunc(f.found, func(old Puzzle) bool { return old.Point == p.Point }) {
		f.found = append(f.found, p)
	}
	return p
}
