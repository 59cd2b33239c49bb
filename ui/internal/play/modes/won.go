package modes

import (
	"harpan/ui/internal/play"
)

// won is the mode after a win, which has been booked.
type won struct {
	*Live
	result *play.Result // nil once it has been closed
}

func (l *Live) win() {
	l.game.Won()
	l.seat.Celebrate(func() { l.host.Become(&won{l, &play.Result{Game: l.seat.Game()}}) })
}

func (m *won) Enter() { m.game.WinTold() }

func (m *won) Scene() play.Scene {
	s := play.Scene{On: play.Handlers{Commands: m.game.WaysOn()}}
	if m.result != nil {
		s.Dialog, s.On.Dismiss = m.result, m.Resume
	}
	return s
}
