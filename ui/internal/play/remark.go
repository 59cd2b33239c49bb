package play

import (
	"time"

	"harpan/ui/internal/loop"
	"harpan/ui/internal/text"
)

// remark is a passing word. It goes by itself, with the next move, or with the mode.
type remark struct {
	note func() Note // a function, so that it follows a change of language
	fade loop.Job
}

func (r *remark) clear() {
	r.note = nil
	r.fade.Cancel()
}

// tell shows a remark for as long as it takes to read.
func (c *Controller) tell(note func() Note) {
	const least, perLetter, perButton = 1500 * time.Millisecond, 45 * time.Millisecond, 5 * time.Second
	n := note()
	c.remark.note = note
	c.after(&c.remark.fade, least+time.Duration(len(n.Words))*perLetter+time.Duration(len(n.Buttons))*perButton, c.remark.clear)
}

func (c *Controller) mention(words text.ID, buttons ...Button) {
	c.tell(func() Note { return c.note(words, buttons...) })
}

// Remark shows a few words for a while.
func (c *Controller) Remark(words string) {
	c.happen(func() { c.tell(func() Note { return Note{Words: words} }) })
}
