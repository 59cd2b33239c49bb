package play

import (
	"harpan/game"
	"harpan/ui/internal/sound"
	"harpan/ui/internal/text"
)

// celebrating is the mode of the cascade.
type celebrating struct {
	game *game.Game // nil for the game in progress
	then func()
}

// celebrate shows the cascade for the game in progress, and calls then at its end or when the player skips it.
func (c *Controller) celebrate(then func()) { c.celebrateAside(nil, then) }

func (c *Controller) celebrateAside(g *game.Game, then func()) {
	c.sound(sound.Win)
	c.become(&celebrating{g, then})
}

func (*celebrating) enter(*Controller) {}

func (m *celebrating) scene(*Controller) Scene {
	return Scene{Game: m.game, Celebrating: true, interrupt: m.then}
}

// Result is the dialog for a game that has been won.
type Result struct{ Game *game.Game }

func (*Result) isDialog() {}

// won is the mode after a win, which has been booked.
type won struct {
	result *Result // nil once it has been closed
}

func (*won) enter(c *Controller) { c.store.WinTold() }

func (m *won) scene(c *Controller) Scene {
	s := Scene{commands: c.waysOn()}
	if m.result != nil {
		s.Dialog, s.dismiss = m.result, c.resume
	}
	return s
}

// winnings returns what a won game paid, to follow a sentence, or nothing if it paid no money.
func (c *Controller) winnings(won game.Record) string {
	if won.Practice || won.Rules.Scoring != game.Vegas {
		return ""
	}
	return " " + c.say.Fill("told.paid", text.With{"Amount": c.say.Amount(int64(game.VegasResult(game.DeckSize)))})
}
