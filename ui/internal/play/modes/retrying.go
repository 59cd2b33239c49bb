package modes

import (
	"context"
	"slices"
	"strconv"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/seat"
	"harpan/ui/internal/review"
	"harpan/ui/internal/seenstock"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/text"
)

// Exercise is a mistake to try again, and the game that it was made in.
type Exercise struct {
	Record  game.Record
	Mistake coach.Mistake
}

// start returns the game before the mistake.
func (e Exercise) start() *game.Game {
	r := e.Record
	r.Cursor = e.Mistake.At - 1
	r.Moves = r.Moves[:r.Cursor:r.Cursor]
	g, _ := game.Resume(r) // the coach has replayed it
	return g
}

// Round is some exercises, and what to do about them.
type Round struct {
	Exercises []Exercise
	// Attempted is told, once for each exercise, whether it was solved at the first attempt.
	Attempted func(index int, found bool)
	// Leave is called after the last exercise, or when the player stops.
	Leave   func()
	NewDeal func()
}

// phase is how far an exercise has come.
type phase uint8

const (
	looking  phase = iota // the player looks for a better move
	weighing              // the coach judges the last move tried
	failing               // a worse move stays for a moment, before it is taken back
	solved
	showing // the answer, a move at a time
)

// retrying is the mode in which the player looks for a better move, while the game in progress waits. It lasts for one exercise.
type retrying struct {
	host  play.Host
	round Round
	index int

	cards *seat.Scratch
	seat  *seat.Seat
	phase phase
	// last is the verdict on the last failed attempt, which ended with failed.
	last     coach.Attempt
	failed   game.Move
	reported bool // the round has been told of this exercise
}

// Retry serves the exercises of a round in turn. Nothing enters the history.
func Retry(host play.Host, round Round) { serve(host, round, 0) }

func serve(host play.Host, round Round, index int) {
	m := &retrying{host: host, round: round, index: index, cards: seat.NewScratch(round.Exercises[index].start())}
	m.seat = seat.New(host, m.cards, seat.Owner{Moved: m.moved})
	host.Become(m)
}

func (m *retrying) mistake() coach.Mistake { return m.round.Exercises[m.index].Mistake }

func (m *retrying) isLast() bool { return m.index+1 == len(m.round.Exercises) }

func (m *retrying) moved() {
	if m.phase == looking {
		m.phase = weighing
	}
	m.host.Become(m)
}

func (m *retrying) rewind(to phase) {
	m.cards.Rewind()
	m.phase = to
}

func (m *retrying) report(found bool) {
	if !m.reported {
		m.round.Attempted(m.index, found)
	}
	m.reported = true
}

func (m *retrying) Enter() {
	const longEnoughToSee = 900 * time.Millisecond
	switch m.phase {
	case weighing:
		m.judge()
	case failing:
		m.host.Jobs().After(longEnoughToSee, func() { m.rewind(looking) })
	case looking, solved, showing:
	}
}

func (m *retrying) judge() {
	mistake, tried := m.mistake(), m.cards.Tried()
	views := m.seat.Game().Views()[mistake.At-1:]
	play.Request(m.host.Jobs(), "note.thinking", func(ctx context.Context) coach.Attempt {
		attempt, _ := coach.Try(ctx, views, mistake, tried) // it fails only when cancelled, and then goes unused
		return attempt
	}, func(attempt coach.Attempt) {
		switch attempt.Verdict {
		case coach.Open:
			m.phase = looking
		case coach.Good:
			m.phase = solved
			m.report(true)
			m.host.Sound(sound.Foundation)
		case coach.Worse:
			m.phase, m.last, m.failed = failing, attempt, tried[len(tried)-1]
			m.report(false)
			m.host.Sound(sound.Refuse)
		}
		m.host.Become(m)
	})
}

func (m *retrying) showAnswer() {
	m.report(false)
	m.rewind(showing)
	m.host.Become(m)
}

func (m *retrying) onward() play.Button {
	if m.isLast() {
		return play.Button{Label: "button.done", Do: m.round.Leave}
	}
	return play.Button{Label: "button.next", Do: func() { serve(m.host, m.round, m.index+1) }}
}

// Scene adds, to that of the phase, what all have. Each phase has one button, which the Hint key presses too.
func (m *retrying) Scene() (s play.Scene) {
	switch m.phase {
	case solved:
		s = m.solvedScene()
	case showing:
		s = m.answerScene()
	case looking, weighing, failing:
		s = m.questionScene()
	}
	if total := len(m.round.Exercises); total > 1 {
		s.Prompt.Words = m.host.Say().Fill("retry.counted", text.With{"Number": strconv.Itoa(m.index + 1), "Total": strconv.Itoa(total), "Words": s.Prompt.Words})
	}
	button := s.Prompt.Buttons[0]
	s.Prompt.Steady, s.Prompt.Buttons = true, []play.Button{{Label: "button.stop", Do: m.round.Leave}, button}
	s.Stock, s.On.Back = seenstock.Of(m.seat.Game().Position().View(), s.Pointing.Named...), m.round.Leave
	s.On.Commands[play.NewDeal], s.On.Commands[play.Hint] = m.round.NewDeal, button.Do
	s.On.Commands.Offer(play.Onward, m.phase == solved || m.phase == showing, button.Do)
	return s
}

func (m *retrying) solvedScene() play.Scene {
	s, say := m.seat.Still(), m.host.Say()
	s.Prompt = play.Note{Words: say.Get("retry.as_good"), Buttons: []play.Button{m.onward()}}
	if slices.Equal(m.cards.Tried(), m.mistake().Better) {
		s.Prompt.Words = say.Fill("retry.right", text.With{"Why": review.Why(say, m.mistake().Reason)})
	}
	return s
}

func (m *retrying) questionScene() play.Scene {
	s := m.seat.Still()
	if m.phase == looking {
		s = m.seat.TakingMoves(m.seat.Try)
		s.On.Commands.Offer(play.Undo, m.cards.CanUndo(), m.cards.Rewind)
	}
	if len(m.cards.Tried()) == 0 {
		s.Pointing.Played = m.mistake().Move
	}
	s.Prompt = play.Note{Words: m.question(), Buttons: []play.Button{{Label: "retry.show", Do: m.showAnswer}}}
	return s
}

// question returns what there is to say of the player's moves so far.
func (m *retrying) question() string {
	say, played, tried := m.host.Say(), m.mistake().Move, len(m.cards.Tried())
	switch {
	case m.phase == weighing && m.host.Jobs().Slow():
		return say.Get("note.thinking")
	case m.phase == looking && tried > 0, m.phase == weighing && tried > 1:
		return say.Get("retry.open")
	case m.last.Verdict == coach.Worse && m.failed == played:
		return say.Get("retry.same")
	case m.last.Verdict == coach.Worse:
		return say.Fill("retry.worse", text.With{"Cost": review.Cost(say, m.seat.Game().Rules(), m.last.Cost)})
	case m.mistake().Stopped():
		return say.Get("retry.find_any")
	case played.From == game.Stock: // it has no arrow
		return say.Get("practise.find_not_draw")
	default:
		return say.Get("retry.find")
	}
}

// answerScene points out the better moves one by one, which the button or the player makes.
func (m *retrying) answerScene() play.Scene {
	say, shown := m.host.Say(), len(m.cards.Tried())
	rest, s, button := m.mistake().Better[shown:], m.seat.Still(), m.onward()
	if len(rest) > 0 {
		s = m.seat.TakingMoves(func(move game.Move) {
			if move == rest[0] {
				m.seat.Play(move)
			}
		})
		s.Pointing.Move = rest[0]
		button = play.Button{Label: "button.play_hint", Do: func() { m.seat.Play(rest[0]) }}
	}
	if shown == 0 {
		s.Pointing.Played = m.mistake().Move
	}
	s.Pointing.Named = m.mistake().Reason.Cards()
	s.Prompt = play.Note{Words: review.Why(say, m.mistake().Reason), Buttons: []play.Button{button}}
	if len(rest) > 1 {
		s.Prompt.Words += " " + say.Fill("retry.first", text.With{"Move": say.Move(m.seat.Game().Position(), rest[0])})
	}
	return s
}
