package play

import (
	"context"
	"slices"
	"strconv"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/review"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/text"
)

// Onward is the one way on, where the cards have no use for Enter and Space.
const Onward Command = "button.next"

// exercise is a mistake to try again, and the game that it was made in.
type exercise struct {
	record  game.Record
	mistake coach.Mistake
}

// start returns the game before the mistake.
func (e exercise) start() *game.Game {
	r := e.record
	r.Cursor = e.mistake.At - 1
	r.Moves = r.Moves[:r.Cursor:r.Cursor]
	g, _ := game.Resume(r) // the coach has replayed it
	return g
}

// stage is how far an exercise has come.
type stage uint8

const (
	looking  stage = iota // the player looks for a better move
	weighing              // the coach judges the last move tried
	failing               // a worse move stays for a moment, before it is taken back
	solved
	showing // the answer, a move at a time
)

// retrying is the mode in which the player looks for better moves, while the game in progress waits.
type retrying struct {
	exercises []exercise
	index     int
	settled   func(index int, found bool)
	leave     func()

	stage stage
	game  *game.Game
	tried []game.Move
	// last is the verdict on the last failed attempt, which began with failed.
	last    coach.Attempt
	failed  game.Move
	counted bool // settled has been told of this exercise
}

// retry serves exercises in turn, and calls leave after the last or when the player stops. Settled,
// unless nil, is told of each whether it was solved at the first attempt. Nothing enters the history.
func (c *Controller) retry(exercises []exercise, settled func(index int, found bool), leave func()) {
	m := &retrying{exercises: exercises, settled: settled, leave: leave}
	m.rewind(looking)
	c.become(m)
}

func (m *retrying) mistake() coach.Mistake { return m.exercises[m.index].mistake }

func (m *retrying) rewind(to stage) { m.stage, m.game, m.tried = to, m.exercises[m.index].start(), nil }

func (m *retrying) settle(found bool) {
	if !m.counted && m.settled != nil {
		m.settled(m.index, found)
	}
	m.counted = true
}

func (m *retrying) enter(c *Controller) {
	const longEnoughToSee = 900 * time.Millisecond
	switch m.stage {
	case weighing:
		m.judge(c)
	case failing:
		c.after(&c.delay, longEnoughToSee, func() { m.rewind(looking) })
	case looking, solved, showing:
	}
}

func (m *retrying) play(c *Controller, move game.Move) {
	c.soundOf(m.game.Position(), move)
	_ = m.game.Play(move) // it is legal
	m.tried = append(slices.Clip(m.tried), move)
}

func (m *retrying) try(c *Controller, move game.Move) {
	if c.allowed(m.game.Position(), move) {
		m.play(c, move)
		m.stage = weighing
		c.become(m)
	}
}

func (m *retrying) judge(c *Controller) {
	before, mistake, tried := m.exercises[m.index].start().Position().View(), m.mistake(), m.tried
	ask(c, "note.thinking", func(ctx context.Context) coach.Attempt {
		attempt, _ := coach.Try(ctx, before, mistake, tried) // it fails only when cancelled, and then goes unused
		return attempt
	}, func(attempt coach.Attempt) {
		switch attempt.Verdict {
		case coach.Open:
			m.stage = looking
		case coach.Good:
			m.stage = solved
			m.settle(true)
			c.sound(sound.Foundation)
		case coach.Worse:
			m.stage, m.last, m.failed = failing, attempt, tried[len(tried)-1]
			m.settle(false)
			c.sound(sound.Refuse)
		}
		c.become(m)
	})
}

func (m *retrying) next(c *Controller) {
	if m.index+1 == len(m.exercises) {
		m.leave()
		return
	}
	*m = retrying{exercises: m.exercises, index: m.index + 1, settled: m.settled, leave: m.leave}
	m.rewind(looking)
	c.become(m)
}

func (m *retrying) scene(c *Controller) Scene {
	s := Scene{Game: m.game, back: m.leave, commands: commands{NewDeal: c.newDeal}}
	onward := Button{"button.next", func() { m.next(c) }}
	if m.index+1 == len(m.exercises) {
		onward.Label = "button.done"
	}
	var words string
	switch m.stage {
	case solved:
		words = c.say.Get("retry.as_good")
		if slices.Equal(m.tried, m.mistake().Better) {
			words = c.say.Fill("retry.right", text.With{"Why": review.Why(c.say, m.mistake().Reason)})
		}
	case showing:
		words, onward = m.answer(c, &s, onward)
	case looking, weighing, failing:
		words, onward = m.question(c, &s), Button{"retry.show", func() {
			m.settle(false)
			m.rewind(showing)
			c.become(m)
		}}
	}
	if len(m.exercises) > 1 {
		words = c.say.Fill("retry.counted", text.With{"Number": strconv.Itoa(m.index + 1), "Total": strconv.Itoa(len(m.exercises)), "Words": words})
	}
	s.Prompt = Note{Words: words, Steady: true, Buttons: []Button{{"button.stop", m.leave}, onward}}
	s.commands[Hint] = onward.do
	s.commands.offer(Onward, m.stage == solved || m.stage == showing, onward.do)
	if try := s.try; try != nil {
		s.commands[Draw] = func() { try(game.StockClick()) }
	}
	return s
}

// question takes the player's moves, and returns what there is to say of them so far.
func (m *retrying) question(c *Controller, s *Scene) string {
	played := m.mistake().Move
	if m.stage == looking {
		s.try = func(move game.Move) { m.try(c, move) }
		s.commands.offer(Undo, len(m.tried) > 0, func() { m.rewind(looking) })
	}
	if len(m.tried) == 0 {
		s.Pointing = layout.Pointing{Played: played}
	}
	switch {
	case m.stage == weighing && c.request.waited > 0:
		return c.say.Get("note.thinking")
	case m.stage == looking && len(m.tried) > 0, m.stage == weighing && len(m.tried) > 1:
		return c.say.Get("retry.open")
	case m.last.Verdict == coach.Worse && m.failed == played:
		return c.say.Get("retry.same")
	case m.last.Verdict == coach.Worse:
		return c.say.Fill("retry.worse", text.With{"Cost": review.Cost(c.say, m.game.Rules(), m.last.Cost)})
	case m.mistake().Stopped():
		return c.say.Get("retry.find_any")
	case played.From == game.Stock: // it has no arrow
		return c.say.Get("practise.find_not_draw") + reminder(c.say, m.game.Position(), m.mistake().Reason.Other)
	default:
		return c.say.Get("retry.find") + reminder(c.say, m.game.Position(), m.mistake().Reason.Other)
	}
}

// answer points out the better moves one by one, which the button or the player makes.
func (m *retrying) answer(c *Controller, s *Scene, onward Button) (string, Button) {
	rest, words := m.mistake().Better[len(m.tried):], review.Why(c.say, m.mistake().Reason)
	if len(rest) > 1 {
		words += " " + c.say.Fill("retry.first", text.With{"Move": c.say.Move(m.game.Position(), rest[0])})
	}
	if len(rest) > 0 {
		onward = Button{"button.play_hint", func() { m.play(c, rest[0]) }}
		s.Pointing.Move = rest[0]
		s.try = func(move game.Move) {
			if move == rest[0] {
				m.play(c, move)
			}
		}
	}
	if len(m.tried) == 0 {
		s.Pointing.Played = m.mistake().Move
	}
	return words, onward
}
