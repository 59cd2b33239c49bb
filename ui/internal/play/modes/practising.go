package modes

import (
	"slices"
	"strconv"
	"time"

	"harpan/game"
	"harpan/internal/player/practice"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/seat"
	"harpan/ui/internal/seenstock"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/text"
)

// Serving is a puzzle or an exercise as it is put on the table, and what to do about it.
type Serving struct {
	Task practice.Task
	// IsExample says that the task is only to be played through, by the arrows.
	IsExample bool
	// Number and Total are its place among several. They are 0 in a sitting that has no end.
	Number, Total int
	// Rating is the player's before the task.
	Rating practice.Rating
	// Attempted is told, once, whether the first attempt solved it. An example is never attempted.
	Attempted func(solved bool)
	// Next is nil for the last task.
	Next           func()
	Leave, NewDeal func()
}

// phase is how far a task has come.
type phase uint8

const (
	looking  phase = iota // the player looks for the way
	weighing              // the last move tried is being judged
	failing               // a wrong move stays for a moment, before it is taken back
	solved
	showing // the answer, a step at a time
)

// challenge is what differs between a puzzle and an exercise.
type challenge interface {
	// name says what is on the table.
	name(*text.Catalog) string
	// try takes a legal move. It leads to weigh, or at once to one of goOn, fail and solve.
	try(game.Move)
	// weigh judges the moves tried, as a job of the mode.
	weigh()
	// undo takes back the last move, or as many as belong together.
	undo()
	// question and praise are what is said before and after it is solved.
	question(*text.Catalog) play.Note
	praise(*text.Catalog) play.Note
	// answer has the moves to show one by one, those that then need no showing, and their point.
	answer(*text.Catalog) (steps, rest []game.Move, point play.Note)
}

// practising is the mode of one puzzle or exercise, while the game in progress waits. Nothing in it is a game of the history.
type practising struct {
	Serving
	host      play.Host
	cards     *seat.Scratch
	seat      *seat.Seat
	challenge challenge
	// hasSeenStock says that the strip has something to show at the start. It then stays, so that the cards keep their places.
	hasSeenStock bool

	phase phase
	// attempted says that the first attempt is over, and atOnce that it solved the task.
	attempted, atOnce bool
	// drawing says that the answer is going through the stock by itself.
	drawing bool
}

// Practise puts a task on the table.
func Practise(host play.Host, s Serving) {
	m := &practising{Serving: s, host: host, cards: seat.NewScratch(s.Task.Game())}
	m.seat = seat.New(host, m.cards, seat.Owner{Moved: func() { host.Become(m) }})
	m.hasSeenStock = slices.ContainsFunc(seenstock.Of(m.position().View()).Cards, func(c seenstock.Card) bool { return c.Face != game.NoCard })
	if s.Task.Puzzle != nil {
		m.challenge = &puzzling{practising: m, Problem: s.Task.Puzzle.Problem}
	} else {
		m.challenge = &exercising{practising: m, mistake: s.Task.Exercise.Mistake}
	}
	host.Become(m)
}

func (m *practising) position() game.Position { return m.seat.Game().Position() }

func (m *practising) Enter() {
	const longEnoughToSee, betweenDraws = 900 * time.Millisecond, 350 * time.Millisecond
	switch {
	case m.phase == weighing:
		m.challenge.weigh()
	case m.phase == failing:
		m.host.Jobs().After(longEnoughToSee, func() {
			m.challenge.undo()
			m.phase = looking
		})
	case m.drawing:
		m.host.Jobs().After(betweenDraws, m.showStep)
	}
}

func (m *practising) enter(p phase) {
	m.phase = p
	m.host.Become(m)
}

func (m *practising) endAttempt(solved bool) {
	if !m.attempted && !m.IsExample {
		m.attempted, m.atOnce = true, solved
		m.Attempted(solved)
	}
}

func (m *practising) goOn() { m.enter(looking) }

// fail goes on to failing if the wrong move is on the table, and otherwise to looking.
func (m *practising) fail(next phase) {
	m.endAttempt(false)
	m.host.Sound(sound.Refuse)
	m.enter(next)
}

func (m *practising) solve() {
	m.endAttempt(true)
	m.host.Sound(sound.Foundation)
	m.enter(solved)
}

func (m *practising) showAnswer() {
	m.endAttempt(false)
	m.cards.Rewind()
	m.enter(showing)
}

// stepsLeft returns the moves of the answer that have yet to be shown.
func (m *practising) stepsLeft() []game.Move {
	steps, _, _ := m.challenge.answer(m.host.Say())
	return steps[min(len(steps), len(m.cards.Tried())):]
}

func (m *practising) isOver() bool {
	return m.phase == solved || m.phase == showing && len(m.stepsLeft()) == 0
}

// showStep makes the answer's next move, and goes on by itself through a row of draws.
func (m *practising) showStep() {
	left := m.stepsLeft()
	m.drawing = len(left) > 1 && left[0] == game.StockClick() && left[1] == game.StockClick()
	m.playStep()
}

func (m *practising) playStep() {
	left := m.stepsLeft()
	if _, rest, _ := m.challenge.answer(m.host.Say()); len(left) == 1 {
		m.seat.Play(slices.Concat(left, rest)...)
	} else {
		m.seat.Play(left[0])
	}
}

// Scene adds, to that of the phase, what all have. Each phase has one button, which the Hint key presses too.
func (m *practising) Scene() (s play.Scene) {
	say := m.host.Say()
	switch m.phase {
	case solved:
		s = m.endScene(m.challenge.praise(say))
	case showing:
		s = m.answerScene()
	case looking, weighing, failing:
		s = m.questionScene()
	}
	if m.Total > 1 && m.phase == looking && !m.attempted {
		s.Prompt.Words = say.Fill("retry.counted", text.With{"Number": strconv.Itoa(m.Number), "Total": strconv.Itoa(m.Total), "Words": s.Prompt.Words})
	}
	s.Task, s.Pointing = m.challenge.name(say), s.Prompt.About
	if m.hasSeenStock && !m.isOver() { // the last words need its room
		s.Stock = seenstock.Of(m.position().View(), s.Pointing.Named...)
	}
	main := s.Prompt.Buttons[0]
	if main.Label != "button.done" {
		s.Prompt.Buttons = []play.Button{{Label: "button.stop", Do: m.Leave}, main}
	}
	// Each task begins a series of its own, so that the cards get back the room that the last one's words took.
	s.Prompt.Steady, s.On.Back = m.phase != looking || m.attempted || m.cards.CanUndo(), m.Leave
	s.On.Commands[play.NewDeal], s.On.Commands[play.Hint] = m.NewDeal, main.Do
	s.On.Commands.Offer(play.Onward, m.phase == solved || m.phase == showing || m.IsExample, main.Do)
	return s
}

func (m *practising) questionScene() play.Scene {
	s := m.seat.Still()
	if m.phase == looking && !m.IsExample {
		s = m.seat.TakingMoves(func(move game.Move) {
			if m.seat.Allows(move) {
				m.challenge.try(move)
			}
		})
		s.On.Commands.Offer(play.Undo, m.cards.CanUndo(), func() {
			m.host.Sound(sound.Undo)
			m.challenge.undo()
		})
	}
	s.Prompt = m.challenge.question(m.host.Say())
	s.Prompt.Buttons = []play.Button{{Label: "retry.show", Do: m.showAnswer}}
	return s
}

// answerScene points out the answer's moves one by one, which the button or the player makes.
func (m *practising) answerScene() play.Scene {
	say, left := m.host.Say(), m.stepsLeft()
	_, _, point := m.challenge.answer(say)
	if len(left) == 0 {
		return m.endScene(point)
	}
	s := m.seat.TakingMoves(func(move game.Move) {
		if move == left[0] {
			m.drawing = false
			m.playStep()
		} else if m.seat.Allows(move) {
			play.Mention(m.host, "guide.other_move")
		}
	})
	s.Prompt = point
	s.Prompt.About.Move = left[0]
	if words := stepWords(say, m.position(), left); words != "" && m.cards.CanUndo() { // a phone has no room for both, and the point comes first
		s.Prompt.Words = words
	}
	s.Prompt.Buttons = []play.Button{{Label: "button.play_hint", Do: m.showStep}}
	return s
}

// stepWords says how far a row of draws goes. A card's move needs no words beside its arrow.
func stepWords(say *text.Catalog, p game.Position, left []game.Move) string {
	draws := slices.IndexFunc(left, func(m game.Move) bool { return m != game.StockClick() })
	if draws <= 0 {
		return ""
	}
	unseen := p.View().Unseen()
	for _, click := range left[:draws] {
		p, _ = p.Apply(click) // it is legal
	}
	if left[draws].From != game.Waste || slices.Contains(unseen, p.Top(game.Waste)) {
		return ""
	}
	return say.Fill("retry.draw_to", text.With{"Card": say.Card(p.Top(game.Waste))})
}

func (m *practising) endScene(note play.Note) play.Scene {
	s := m.seat.Still()
	s.Prompt = note
	if m.attempted && m.Task.Rated() {
		say, after := m.host.Say(), m.Rating.After(m.Task.Puzzle.Level, m.atOnce)
		s.Prompt.Words += " " + say.Fill("learn.rating_now", text.With{"Rating": strconv.Itoa(int(after)), "Change": say.Change(int64(after - m.Rating))})
	}
	s.Prompt.Buttons = []play.Button{{Label: "button.next", Do: m.Next}}
	if m.Next == nil {
		s.Prompt.Buttons = []play.Button{{Label: "button.done", Do: m.Leave}}
	}
	return s
}
