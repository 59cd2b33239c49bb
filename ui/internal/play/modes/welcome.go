package modes

import (
	"harpan/ui/internal/play"
)

// welcoming is the mode of a first start, over the dealt table.
type welcoming struct {
	dialog      *play.Welcome
	play, teach func()
}

// Welcome greets a new player, who then chooses to play or to be taught.
func Welcome(host play.Host, startPlaying, teach func()) {
	host.Become(&welcoming{&play.Welcome{}, startPlaying, teach})
}

func (*welcoming) Enter() {}

func (m *welcoming) Scene() play.Scene {
	return play.Scene{Dialog: m.dialog, On: play.Handlers{Dismiss: m.play, Commands: play.Commands{play.Teach: m.teach}}}
}
