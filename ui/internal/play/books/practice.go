package books

import (
	"context"

	"harpan/internal/engine/puzzle"
	"harpan/internal/player/practice"
)

// PracticeResults sums up the tries at puzzles and exercises.
func (a Archive) PracticeResults() (practice.Results, error) { return a.queue.Results() }

// NextTask picks a puzzle or an exercise. The only error is the context's.
func (a Archive) NextTask(ctx context.Context, s practice.Sitting) (practice.Task, error) {
	return a.queue.Next(ctx, s)
}

// Lesson returns a theme's example and puzzles. The only error is the context's.
func (a Archive) Lesson(ctx context.Context, theme puzzle.Theme, s practice.Sitting) (practice.Lesson, error) {
	return a.queue.Lesson(ctx, theme, s)
}

// NoteTry notes whether the first attempt at a task solved it.
func (b *Books) NoteTry(t practice.Task, solved bool) {
	b.Disk.archive.queue.Tried(t, solved, b.loop.Now())
}
