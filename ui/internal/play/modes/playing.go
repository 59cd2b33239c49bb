package modes

import (
	"strings"

	"harpan/internal/engine/solver"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// playing is the mode in which the player plays the game in progress. It lasts for one position.
type playing struct {
	*Live
	// putAway says that the player has dismissed the standing note.
	putAway bool
	// answer, unless nil, is the reply to something that the player asked.
	answer func() play.Note
}

func (m *playing) Enter() {
	m.countSeenStock()
	m.seat.Analyse()
}

func (m *playing) Scene() play.Scene {
	s, shown := m.table(m.seat.Try), m.seat.Shown()
	s.On.Commands[play.Hint] = m.askForHint
	s.Verdict, s.ClockRuns = m.verdict(), !shown.DeadEnd
	if m.answer != nil && !m.host.Jobs().Requesting() {
		s.Prompt, s.On.Back = m.answer(), func() { m.answer = nil }
		s.Pointing = s.Prompt.About
	}
	if s.Prompt.Words != "" || m.putAway {
		return s
	}
	s.Prompt = m.standingNote()
	if s.Prompt.Words != "" && s.On.Back == nil {
		s.On.Back = m.putNoteAway
	}
	return s
}

func (m *playing) putNoteAway() { m.putAway = true }

func (m *playing) askForHint() {
	m.answer = nil
	m.seat.AskForHint(func() { m.putAway = false })
}

// standingNote says what has been found, for as long as it holds.
func (m *playing) standingNote() play.Note {
	switch end := m.seat.Ending(nil); {
	case m.seat.Shown().Finish != nil:
		return end
	case end.Words != "":
		return m.ending(strings.TrimSuffix(end.Words, "."))
	case m.checking() && m.seat.Shown().Verdict == solver.Loss:
		return m.lostNote(m.putNoteAway)
	default:
		return m.game.Introduction(m.putNoteAway)
	}
}

// verdict returns the verdict for a player who keeps it always on.
func (m *playing) verdict() string {
	switch found := m.seat.Found(); {
	case !m.checking():
		return ""
	case !found.Checked:
		return m.host.Say().Get("verdict.checking")
	default:
		return m.host.Say().Get("verdict." + text.ID(found.Verdict.String()))
	}
}
