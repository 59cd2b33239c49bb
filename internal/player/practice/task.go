// Package practice picks what a player is to practise next, a puzzle or a mistake of their own, and rates the tries.
// docs/learn.md has the rules that it follows.
package practice

import (
	"fmt"
	"strings"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/puzzle"
)

// Task is a Puzzle or an Exercise. The other one is nil.
type Task struct {
	Puzzle   *puzzle.Puzzle
	Exercise *Exercise
	Source   Source
	// Rating is the player's when the task was picked.
	Rating Rating
}

// Source says why a task is set.
type Source uint8

// The sources.
const (
	NewDeal Source = iota
	OwnGame
	// TriedBefore is a task that was missed and has come back, or a lesson's puzzle that is taken again.
	TriedBefore
)

// Rated reports whether a try at the task moves the rating.
func (t Task) Rated() bool { return t.Puzzle != nil && t.Source != TriedBefore }

// Game returns a game that stands at the task's position.
func (t Task) Game() *game.Game {
	if t.Puzzle != nil {
		return t.Puzzle.Game()
	}
	r := t.Exercise.Record
	g, _ := game.Resume(game.Record{Rules: r.Rules, Deal: r.Deal, Moves: r.Moves[:t.Exercise.Mistake.At-1], Cursor: t.Exercise.Mistake.At - 1}) // they have been played
	return g
}

// Exercise is the position before one of the player's own mistakes.
type Exercise struct {
	Record  game.Record
	Mistake coach.Mistake
}

// name tells a task from every other, in every release: an exercise by its game and move, a puzzle by its rules and game line.
type name string

const (
	exerciseForm = "exercise %s move %d"
	rulesForm    = "draw %s passes %s runs %s"
	// In the history, a puzzle's name follows the theme and the level that it had when it was tried.
	puzzleForm = "puzzle %s level %d"
	beforeDeal = " deal "
)

func exerciseName(id game.ID, at int) name {
	return name(fmt.Sprintf(exerciseForm, strings.ToUpper(string(id)), at))
}

// variantOf writes those rules that make a difference to a puzzle.
func variantOf(r game.Rules) string {
	runs := "any"
	if r.WholeRuns {
		runs = "whole"
	}
	return fmt.Sprintf(rulesForm, r.Draw, r.Passes, runs)
}

func (t Task) name() name {
	if t.Puzzle == nil {
		return exerciseName(t.Exercise.Record.ID, t.Exercise.Mistake.At)
	}
	line := strings.TrimSpace(t.Puzzle.Deal.String() + " : " + game.FormatMoves(t.Puzzle.Moves))
	return name(variantOf(t.Puzzle.Start.Rules()) + beforeDeal + line)
}

// subject is how the history names the task.
func (t Task) subject() string {
	if t.Puzzle == nil {
		return string(t.name())
	}
	return fmt.Sprintf(puzzleForm+" %s", t.Puzzle.Theme(), t.Puzzle.Level, t.name())
}

// parseSubject returns a level of 0 for all but a puzzle.
func parseSubject(subject string) (n name, theme puzzle.Theme, level puzzle.Level) {
	if _, err := fmt.Sscanf(subject, puzzleForm, &theme, &level); err != nil {
		return name(subject), "", 0
	}
	return name(strings.TrimPrefix(subject, fmt.Sprintf(puzzleForm+" ", theme, level))), theme, level
}

func (n name) exercise() (id game.ID, at int, is bool) {
	_, err := fmt.Sscanf(string(n), exerciseForm, &id, &at)
	return id, at, err == nil
}

// puzzle poses the puzzle of that name again, if it is one of these rules and this release still finds it.
func (n name) puzzle(rules game.Rules) (puzzle.Puzzle, bool) {
	line, sameRules := strings.CutPrefix(string(n), variantOf(rules)+beforeDeal)
	if !sameRules {
		return puzzle.Puzzle{}, false
	}
	deal, moves, err := game.ParseLine(line)
	if err != nil {
		return puzzle.Puzzle{}, false
	}
	return puzzle.After(deal, rules, moves)
}
