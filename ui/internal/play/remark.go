package play

import (
	"time"

	"harpan/ui/internal/loop"
)

// remark is a passing word. It goes by itself, with the next move, or with the mode.
type remark struct {
	note func() Note
	fade loop.Job
}

func (r *remark) clear() {
	r.note = nil
	r.fade.Cancel()
}

// Tell implements [Host].
func (s *Stage) Tell(note func() Note) {
	const least, perLetter, perButton = 1500 * time.Millisecond, 45 * time.Millisecond, 5 * time.Second
	n := note()
	s.remark.note = note
	s.remark.fade.After(s.loop, least+time.Duration(len(n.Words))*perLetter+time.Duration(len(n.Buttons))*perButton, s.remark.clear)
}

// Remark shows a few words for a while.
func (s *Stage) Remark(words string) {
	s.Tell(func() Note { return Note{Words: words} })
	s.Redraw()
}
