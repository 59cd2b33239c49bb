package play

import (
	"harpan/game"
	"harpan/ui/internal/text"
)

// Question asks before something costs the player a game. Yes is [Confirm].
type Question struct {
	Title, Yes text.ID
	// No is empty if there is nothing to choose.
	No text.ID
	// Result, unless nil, is what the game comes to in Vegas.
	Result *game.Score
	// Words are its paragraphs.
	Words []string
	// YesIsDefault says that yes is the likelier answer, and that Enter gives it.
	YesIsDefault bool
}

func (*Question) isDialog() {}

// Confirm answers a question with yes.
const Confirm Command = "button.continue"

// confirming is the mode in which a dialog waits for its answer.
type confirming struct {
	dialog Dialog
	answer Command
	yes    func()
	before mode
}

func (c *Controller) confirm(q Question, yes func()) { c.offer(&q, Confirm, yes) }

// offer shows a dialog in which one command is a yes, and closing it is a no.
func (c *Controller) offer(d Dialog, answer Command, yes func()) {
	c.become(&confirming{dialog: d, answer: answer, yes: yes, before: c.settled()})
}

func (m *confirming) interrupted() mode { return m.before }

func (*confirming) enter(*Controller) {}

func (m *confirming) scene(c *Controller) Scene {
	s := c.still(m.before)
	s.Dialog = m.dialog
	s.dismiss = func() { c.become(m.before) }
	s.commands = commands{m.answer: func() {
		c.become(m.before)
		m.yes()
	}}
	return s
}
