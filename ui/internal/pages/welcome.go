package pages

import (
	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/play"
)

// welcome asks a new player one thing.
func (p *Pages) welcome(s *kit.Sheet) kit.Page {
	f := form{Pages: p, prefs: p.Choices.Preferences, change: p.Choices.Change}
	body := parts{
		kit.Body(p.Say.Get("welcome.what")),
		choose(f, "set.draw", func(p *preferences) *game.Draw { return &p.Draw },
			explained(game.DrawOne, "set.draw_1"), explained(game.DrawThree, "set.draw_3")),
	}
	if p.Choices.Preferences().Scoring == game.Vegas {
		body = append(body, kit.Body(p.Say.Get("welcome.money")))
	}
	return kit.Page{Title: p.Say.Get("welcome.title"), Body: body, Buttons: []*kit.Button{
		p.button(s, "welcome.known", kit.Plain, nil), p.command("action.teach", kit.Primary, play.Teach),
	}}
}
