package modes

import (
	"context"
	"slices"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/review"
	"harpan/ui/internal/text"
)

// exercising is the [challenge] of finding a better move than a mistake. The coach judges it.
type exercising struct {
	*practising
	mistake coach.Mistake
	// last is the verdict on the last failed attempt, which ended with failed.
	last   coach.Attempt
	failed game.Move
}

func (*exercising) name(say *text.Catalog) string { return say.Get("retry.name") }

func (c *exercising) try(move game.Move) {
	c.seat.PlayThen([]game.Move{move}, func() { c.enter(weighing) })
}

func (c *exercising) weigh() {
	mistake, tried, views := c.mistake, c.cards.Tried(), c.seat.Game().Views()
	views = views[len(views)-len(tried)-1:]
	play.Request(c.host.Jobs(), "note.thinking", func(ctx context.Context) coach.Attempt {
		attempt, _ := coach.Try(ctx, views, mistake, tried) // it fails only when cancelled, and then goes unused
		return attempt
	}, func(attempt coach.Attempt) {
		switch attempt.Verdict {
		case coach.Open:
			c.goOn()
		case coach.Good:
			c.solve()
		case coach.Worse:
			c.last, c.failed = attempt, tried[len(tried)-1]
			c.fail(failing)
		}
	})
}

func (c *exercising) undo() { c.cards.Rewind() }

// played points at the mistake, for as long as its position is on the table.
func (c *exercising) played() (p layout.Pointing) {
	if len(c.cards.Tried()) == 0 {
		p.Played = c.mistake.Move
	}
	return p
}

func (c *exercising) question(say *text.Catalog) play.Note {
	return play.Note{Words: c.wordsSoFar(say), About: c.played()}
}

func (c *exercising) wordsSoFar(say *text.Catalog) string {
	switch played, tried := c.mistake.Move, len(c.cards.Tried()); {
	case c.phase == weighing && c.host.Jobs().Slow():
		return say.Get("note.thinking")
	case c.phase == looking && tried > 0, c.phase == weighing && tried > 1:
		return say.Get("retry.open")
	case c.last.Verdict == coach.Worse && c.failed == played:
		return say.Get("retry.same")
	case c.last.Verdict == coach.Worse:
		return say.Fill("retry.worse", text.With{"Cost": review.Cost(say, c.seat.Game().Rules(), c.last.Cost)})
	case c.mistake.Stopped():
		return say.Get("retry.find_any")
	case played.From == game.Stock: // it has no arrow
		return say.Get("retry.find_not_draw")
	default:
		return say.Get("retry.find")
	}
}

func (c *exercising) praise(say *text.Catalog) play.Note {
	if !slices.Equal(c.cards.Tried(), c.mistake.Better) {
		return play.Note{Words: say.Get("retry.as_good")}
	}
	return play.Note{Words: say.Fill("retry.right", text.With{"Why": say.Why(c.mistake.Reason)})}
}

func (c *exercising) answer(say *text.Catalog) (steps, rest []game.Move, point play.Note) {
	point = play.Note{Words: say.Why(c.mistake.Reason), About: c.played()}
	if len(c.cards.Tried()) < len(c.mistake.Better) { // the whole reason would leave a phone no room for the arrows
		point.Words = say.WhyInShort(c.mistake.Reason)
	}
	point.About.Named = c.mistake.Reason.Cards()
	return c.mistake.Better, nil, point
}
