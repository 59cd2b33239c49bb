package practice

import (
	"context"
	"slices"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/puzzle"
)

// PuzzlesInALesson follow its example.
const PuzzlesInALesson = 3

// Lesson is a theme's example, to be played through, and its puzzles.
type Lesson struct {
	Example puzzle.Puzzle
	Puzzles []Task
}

// Lesson returns that of one of the rules' themes. It has puzzles that are new to the player for as long as the theme's
// deals last, and then those tried longest ago. The only error is the context's.
func (q *Queue) Lesson(ctx context.Context, theme puzzle.Theme, s Sitting) (Lesson, error) {
	p := q.newPick(s)
	var found []puzzle.Puzzle
	deals := theme.Deals(s.Rules)
	for i := 0; i < len(deals) || len(found) <= PuzzlesInALesson; i++ {
		if err := ctx.Err(); err != nil {
			return Lesson{}, err
		}
		if i == len(deals) { // games in progress have taken too many of them
			deals = append(deals, q.deals().Deal())
		}
		if one, has := theme.Among(puzzle.On(deals[i], s.Rules)); has && p.own.mayShow(one.Deal, s.Rules) {
			found = append(found, one)
		}
	}
	var tasks []Task
	for i := range found[1:] {
		t := Task{Puzzle: &found[1+i], Rating: p.results.Rating()}
		if !p.isNew(t) {
			t.Source = TriedBefore
		}
		tasks = append(tasks, t)
	}
	turn := func(t Task) int {
		if t.Source != TriedBefore {
			return -1
		}
		return p.results.standings[t.name()].turn
	}
	slices.SortStableFunc(tasks, func(a, b Task) int { return turn(a) - turn(b) })
	return Lesson{found[0], tasks[:PuzzlesInALesson]}, nil
}

// LessonForHabit returns the theme whose lesson is about a kind of mistake, if the rules have one.
func LessonForHabit(kind coach.Kind, rules game.Rules) (puzzle.Theme, bool) {
	theme := map[coach.Kind]puzzle.Theme{
		coach.EarlyFoundation: puzzle.HoldBack,
		coach.WrongKing:       puzzle.ChooseKing,
		coach.StockOrder:      puzzle.CountStock,
	}[kind]
	return theme, slices.Contains(puzzle.Themes(rules), theme)
}

// LessonForMistake is like [LessonForHabit] for one mistake, made in a view. A better move that splits a run or takes a card back has its own lesson.
func LessonForMistake(m coach.Mistake, before game.View, rules game.Rules) (puzzle.Theme, bool) {
	if theme, shows := puzzle.ThemeOf(before, m.Better); shows {
		return theme, slices.Contains(puzzle.Themes(rules), theme)
	}
	return LessonForHabit(m.Reason.Kind(), rules)
}
