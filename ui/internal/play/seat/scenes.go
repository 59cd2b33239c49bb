package seat

import (
	"harpan/game"
	"harpan/ui/internal/play"
	"harpan/ui/internal/seenstock"
	"harpan/ui/internal/sound"
)

// Still returns a scene of the cards in which nothing can be done, for a mode to add to.
func (s *Seat) Still() play.Scene {
	return play.Scene{Game: s.Game(), On: play.Handlers{Commands: play.Commands{}}}
}

// TakingMoves returns a scene in which each move goes to try, and nothing else can be done.
// Try is [Seat.Try], or a function that holds the player to certain moves.
func (s *Seat) TakingMoves(try func(game.Move)) play.Scene {
	scene := s.Still()
	scene.On.Try = try
	scene.On.Commands[play.Draw] = func() { try(game.StockClick()) }
	return scene
}

// Playing is like TakingMoves, with all that belongs to free play: undo, redo, sending cards up, and hints.
func (s *Seat) Playing(try func(game.Move)) play.Scene {
	scene := s.TakingMoves(try)
	scene.On.Retract = s.retract
	commands := scene.On.Commands
	commands[play.AllUp] = s.AllUp
	commands[play.Hint] = func() { s.AskForHint(func() {}) }
	commands.Offer(play.Undo, s.game.CanUndo(), s.undo)
	commands.Offer(play.Redo, s.game.CanRedo(), s.redo)
	switch jobs := s.host.Jobs(); {
	case jobs.Requesting():
		scene.Prompt, scene.On.Back = jobs.Progress(s.host.Say(), jobs.CancelRequest), jobs.CancelRequest
	case s.showsHint():
		scene.Prompt = Reason(s.host.Say(), *s.hint)
		scene.Prompt.Buttons = []play.Button{{Label: "button.play_hint", Do: commands[play.Hint]}}
		scene.Pointing, scene.On.Back = scene.Prompt.About, func() { s.hint = nil }
		scene.Stock = seenstock.ForHint(s.position().View(), scene.Pointing.Named...)
	}
	return scene
}

// Ending returns the note for a game that only needs finishing, or that has nothing left to give. Any other game has none.
func (s *Seat) Ending(waysOut []play.Button) play.Note {
	switch say, found := s.host.Say(), s.Shown(); {
	case found.Finish != nil:
		return play.Note{Words: say.Get("note.finish"), Buttons: []play.Button{{Label: "button.finish", Do: s.AllUp}}}
	case found.DeadEnd:
		return play.Note{Words: say.Get("stuck.dead_end"), Buttons: waysOut}
	case s.hint != nil && !s.hint.Found:
		return play.Note{Words: say.Get("note.nothing_left"), Buttons: waysOut}
	default:
		return play.Note{}
	}
}

// Celebrate shows the cascade, and calls then at its end or when the player skips it.
func (s *Seat) Celebrate(then func()) {
	s.host.Sound(sound.Win)
	s.host.Become(&celebrating{s.Game(), then})
}

type celebrating struct {
	game *game.Game
	then func()
}

func (*celebrating) Enter() {}

func (m *celebrating) Scene() play.Scene {
	return play.Scene{Game: m.game, Celebrating: true, On: play.Handlers{Interrupt: m.then}}
}
