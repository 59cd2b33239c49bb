package play

import (
	"strings"

	"harpan/game"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/text"
)

// following is the mode that shows a winning line. Playing its move, in any way, shows the next; any other move ends it.
type following struct{ way []game.Move }

func (c *Controller) follow(way []game.Move) {
	if c.found().finish != nil && !c.Game().Facts.Practice {
		c.allUp() // it has earned its win, and following would look like help
	} else if len(way) > 0 {
		c.become(&following{way})
	}
}

func (*following) enter(*Controller) {}

func (m *following) scene(c *Controller) Scene {
	move := m.way[0]
	next := func() { c.play(m.way[:1], &following{m.way[1:]}) }
	s := c.table(func(tried game.Move) {
		if tried == move {
			next()
		} else {
			c.try(tried)
		}
	})
	s.commands[Hint], s.back, s.Pointing = next, c.resume, layout.Pointing{Move: move}
	s.retract = nil // a double-tap on the card that has just been played must not end the way
	step := strings.TrimSuffix(text.Capitalised(c.say.Move(c.Game().Position(), move)), ".")
	s.Prompt = Note{
		Words: step + " " + c.say.Count("note.moves_to_go", len(m.way)), About: s.Pointing, Steady: true,
		Buttons: []Button{{"button.stop", c.resume}, {"button.next", next}},
	}
	return s
}
