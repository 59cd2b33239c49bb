package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
)

// welcome offers a new player the two choices that decide how often they win. Either button passes it.
func (p *Pages) welcome(s *kit.Sheet) kit.Page {
	f := form{Pages: p, prefs: p.Choices.Preferences, change: p.Choices.Change}
	court := art.Fan{Cards: []game.Card{
		game.NoCard, game.NewCard(game.Jack, game.Hearts), game.NewCard(game.Queen, game.Clubs),
		game.NewCard(game.King, game.Diamonds), game.NewCard(game.Ace, game.Spades),
	}}
	greeting := kit.Column(kit.Close, p.fan(104, court), centred(kit.Body(p.Say.Get("welcome.what"))).Inked(look.OnFelt))
	choices := parts{
		choose(f, "dealing.title", func(p *preferences) *store.Deals { return &p.Deals },
			explained(store.DealsEasy, "welcome.easy"), explained(store.DealsRandom, "welcome.random")),
		choose(f, "set.draw", func(p *preferences) *game.Draw { return &p.Draw },
			explained(game.DrawOne, "set.draw_1"), explained(game.DrawThree, "set.draw_3")),
	}
	if p.Choices.Preferences().Scoring == game.Vegas {
		choices = append(choices, kit.Caption(p.Say.Get("welcome.money")))
	}
	return kit.Page{
		Title: p.Say.Get("welcome.title"), WideIfShort: true,
		Body:    parts{kit.Beside(p.onFeltWith(fyne.NewSquareSize(kit.Close), greeting), kit.Column(2*kit.Close, choices...))},
		Buttons: []*kit.Button{p.button(s, "welcome.known", kit.Plain, nil), p.command("action.teach", kit.Primary, play.Teach)},
	}
}
