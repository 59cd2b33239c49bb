package app

import (
	"context"
	"slices"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/engine/puzzle"
	"harpan/internal/engine/trail"
	"harpan/internal/player/practice"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/play/modes"
	"harpan/ui/internal/text"
)

// Practice serves puzzles, the player's own mistakes and lessons, while the game in progress waits.
type Practice struct {
	stage   *play.Stage
	books   *books.Books
	newDeal func()

	// ahead looks for the next task while the player reads what became of this one.
	ahead loop.Job
}

// Start serves the tasks of the queue, until the player stops.
func (p *Practice) Start() {
	defer p.stage.Redraw()
	round := p.newRound(p.stage.Resume)
	var ready *practice.Task
	round.Attempted = func(task practice.Task, solved bool) {
		p.books.NoteTry(task, solved)
		books.Read(p.books.Disk, &p.ahead, p.nextTask(round), func(next practice.Task, _ error) { ready = &next })
	}
	round.More = func(serve func(practice.Task)) {
		p.ahead.Cancel()
		next := ready
		ready = nil
		if next != nil && (next.Puzzle == nil || next.Puzzle.Start.Rules() == p.Rules()) {
			serve(*next)
		} else {
			await(p, p.nextTask(round), serve)
		}
	}
	await(p, p.nextTask(round), func(first practice.Task) {
		round.Tasks, round.Rating = []practice.Task{first}, first.Rating
		round.Start()
	})
}

// Lesson tells a theme's tip, and offers its example and its puzzles.
func (p *Practice) Lesson(theme puzzle.Theme) {
	defer p.stage.Redraw()
	p.offerLesson(theme, p.stage.Resume)
}

// lessonsFor returns the way from a game's mistakes to their lessons, which lead back.
func (p *Practice) lessonsFor(r game.Record) func(m coach.Mistake, back func()) (open func(), found bool) {
	positions := trail.Of(game.NewPosition(r.Deal, r.Rules), r.Moves[:r.Cursor])
	return func(m coach.Mistake, back func()) (func(), bool) {
		theme, fits := practice.LessonForMistake(m, positions.At(m.At-1).View(), p.Rules())
		return func() { p.offerLesson(theme, back) }, fits
	}
}

func (p *Practice) offerLesson(theme puzzle.Theme, leave func()) {
	sitting := p.sitting(nil)
	tip := play.Question{Title: text.ThemeName(theme), Words: p.stage.Say().Tip(theme, sitting.Rules), Yes: "learn.begin", No: "button.cancel", YesIsDefault: true}
	p.stage.Ask(tip, func() {
		await(p, func(ctx context.Context, a books.Archive) (practice.Lesson, error) {
			return a.Lesson(ctx, theme, sitting)
		}, func(lesson practice.Lesson) {
			round := p.newRound(leave)
			round.Tasks, round.Rating = lesson.Puzzles, lesson.Puzzles[0].Rating
			round.StartWith(practice.Task{Puzzle: &lesson.Example})
		})
	})
}

// Rules are those that puzzles and lessons follow.
func (p *Practice) Rules() game.Rules { return p.books.Choices.Rules() }

func (p *Practice) newRound(leave func()) *modes.Round {
	return &modes.Round{Host: p.stage, Attempted: p.books.NoteTry, Leave: leave, NewDeal: p.newDeal}
}

func (p *Practice) sitting(set []practice.Task) practice.Sitting {
	return practice.Sitting{Rules: p.Rules(), Now: p.stage.Loop().Now(), Set: slices.Clone(set)}
}

func (p *Practice) nextTask(round *modes.Round) func(context.Context, books.Archive) (practice.Task, error) {
	sitting := p.sitting(round.Tasks)
	return func(ctx context.Context, a books.Archive) (practice.Task, error) { return a.NextTask(ctx, sitting) }
}

// await uncovers the table and holds it still while it looks. Looking fails only when it is called off.
func await[T any](p *Practice, look func(context.Context, books.Archive) (T, error), done func(T)) {
	p.stage.View().CloseDialogs()
	p.stage.Await("learn.looking", func(job *loop.Job, over func()) {
		books.Read(p.books.Disk, job, look, func(found T, _ error) {
			over()
			done(found)
		})
	})
}
