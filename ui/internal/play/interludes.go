package play

import (
	"harpan/ui/internal/loop"
	"harpan/ui/internal/text"
)

// An interlude is a mode that stands between another and the next, while an answer is awaited.
// The table then takes no moves, and if the interlude leads nowhere the mode before it comes back.
type interlude interface{ interrupted() Mode }

// InInterlude reports whether the stage waits for the answer to a question, or for a job.
func (s *Stage) InInterlude() bool {
	_, is := s.mode.(interlude)
	return is
}

// Reenter calls off any interlude, and starts the mode's jobs anew.
func (s *Stage) Reenter() { s.Become(s.underlying()) }

func (s *Stage) underlying() Mode {
	if between, is := s.mode.(interlude); is {
		return between.interrupted()
	}
	return s.mode
}

// still returns a mode's scene with nothing to do in it.
func still(m Mode) Scene {
	s := m.Scene()
	return Scene{Game: s.Game, Task: s.Task, Stock: s.Stock, Concealed: s.Concealed, Review: s.Review, Verdict: s.Verdict}
}

// Ask shows a question, and calls yes if that is the answer.
func (s *Stage) Ask(q Question, yes func()) { s.Offer(&q, Confirm, yes) }

// Offer shows a dialog in which one command is a yes, and closing it is a no.
func (s *Stage) Offer(d Dialog, answer Command, yes func()) {
	s.Become(&asking{stage: s, dialog: d, answer: answer, yes: yes, before: s.underlying()})
}

type asking struct {
	stage  *Stage
	dialog Dialog
	answer Command
	yes    func()
	before Mode
}

func (m *asking) interrupted() Mode { return m.before }

func (*asking) Enter() {}

func (m *asking) Scene() Scene {
	s := still(m.before)
	s.Dialog, s.On.Dismiss = m.dialog, m.stage.Reenter
	s.On.Commands = Commands{m.answer: func() {
		m.stage.Reenter()
		m.yes()
	}}
	return s
}

// Await holds the table still while a job runs. Start begins the job, which calls over as the first
// thing when it is done. Whatever else the player chooses meanwhile cancels it.
func (s *Stage) Await(doing text.ID, start func(job *loop.Job, over func())) {
	s.Become(&waiting{stage: s, doing: doing, start: start, before: s.underlying()})
}

type waiting struct {
	stage  *Stage
	doing  text.ID
	start  func(job *loop.Job, over func())
	before Mode
}

func (m *waiting) interrupted() Mode { return m.before }

func (m *waiting) Enter() { m.start(m.stage.jobs.beginRequest(m.doing), m.stage.Reenter) }

func (m *waiting) Scene() Scene {
	s := still(m.before)
	s.Prompt = m.stage.jobs.Progress(m.stage.Say(), m.stage.Reenter)
	s.On = Handlers{Back: m.stage.Reenter, Commands: m.stage.home.WaysOn()}
	if m.stage.isAside(s) {
		delete(s.On.Commands, Restart)
		delete(s.On.Commands, Review)
	}
	return s
}
