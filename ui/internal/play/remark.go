package play

import (
	"time"

	"harpan/ui/internal/loop"
)

// remark is a passing word. It goes by itself, with the next move, or with the mode.
type remark struct {
	note func() Note
	told Note // what it said when its time began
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
	s.remark.note, s.remark.told = note, n
	s.remark.fade.After(s.loop, least+time.Duration(len(n.Words))*perLetter+time.Duration(len(n.Buttons))*perButton, s.remark.clear)
}

// ProlongRemark starts the remark's time anew, if it has more to say than when it was told.
func (s *Stage) ProlongRemark() {
	if r := &s.remark; r.note != nil && !r.note().Same(r.told) {
		s.Tell(r.note)
	}
}

// Remark shows a few words for a while.
func (s *Stage) Remark(words string) {
	s.Tell(func() Note { return Note{Words: words} })
	s.Redraw()
}
