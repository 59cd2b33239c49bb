package modes

import (
	"strings"

	"harpan/game"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// following is the mode that shows a winning line. Playing its move, in any way, shows the next; any other move ends it.
type following struct {
	*Live
	way []game.Move
}

func (l *Live) follow(way []game.Move) {
	if l.seat.Found().Finish != nil && !l.seat.Game().Facts.Practice {
		l.seat.AllUp() // it has earned its win, and following would look like help
	} else if len(way) > 0 {
		l.host.Become(&following{l, way})
	}
}

func (*following) Enter() {}

func (m *following) next() {
	m.seat.PlayThen(m.way[:1], func() { m.host.Become(&following{m.Live, m.way[1:]}) })
}

func (m *following) Scene() play.Scene {
	move, say := m.way[0], m.host.Say()
	s := m.table(func(tried game.Move) {
		if tried == move {
			m.next()
		} else {
			m.seat.Try(tried)
		}
	})
	s.On.Commands[play.Hint], s.On.Back = m.next, m.Resume
	s.On.Retract = nil // a double-tap on the card that has just been played must not end the way
	s.Pointing = layout.Pointing{Move: move}
	step := strings.TrimSuffix(text.Capitalised(say.Move(m.seat.Game().Position(), move)), ".")
	s.Prompt = play.Note{
		Words: step + " " + say.Count("note.moves_to_go", len(m.way)), About: s.Pointing, Steady: true,
		Buttons: []play.Button{{Label: "button.stop", Do: m.Resume}, {Label: "button.next", Do: m.next}},
	}
	return s
}
