package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// Result shows a won game.
func (p *Pages) Result(g *game.Game, review, newDeal func()) {
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		scoring, score := g.Rules().Scoring, g.Position().Score()
		bonus := scoring.TimeBonus(g.Facts.Played)
		figures := parts{
			kit.NewFigure(p.Say.Get("figure.time"), text.Clock(g.Facts.Played)),
			kit.NewFigure(p.Say.Get("figure.moves"), p.Say.Number(int64(g.MoveCount()))),
		}
		var body parts
		if scoring != game.NoScoring {
			body = parts{kit.Headline(p.Say.Score(score+bonus, scoring)).Aligned(fyne.TextAlignCenter).Inked(look.Gain)}
		}
		if scoring == game.Standard {
			body = append(body, kit.Row(
				kit.NewFigure(p.Say.Get("figure.score"), p.Say.Number(int64(score))),
				kit.NewFigure(p.Say.Get("figure.bonus"), "+"+p.Say.Number(int64(bonus)))))
		}
		if g.Facts.Practice {
			body = append(body, kit.Body(p.Say.Get("leave.practice_won")).Aligned(fyne.TextAlignCenter))
		} else if scoring == game.Vegas {
			figures = append(figures, kit.NewFigure(p.Say.Get("figure.bank"), p.Say.Money(int64(p.Store.Bank()))))
		}
		body = append(body, kit.Row(figures...), kit.Caption(p.Say.Deal(g.Deal().Number(), g.Facts)).Aligned(fyne.TextAlignCenter))
		return kit.Page{Title: p.Say.Get("title.won"), Body: body, Buttons: []*kit.Button{
			p.button(s, "button.review", kit.Plain, review), p.button(s, "action.new", kit.Primary, newDeal),
		}}
	})
}

// cost says what leaving a game now would mean.
func (p *Pages) cost(g *game.Game) parts {
	position := g.Position()
	switch {
	case g.Facts.Practice:
		return parts{kit.Body(p.Say.Get("leave.practice"))}
	case g.Rules().Scoring == game.Vegas:
		result := int64(position.Score())
		return parts{kit.Headline(p.Say.Money(result)).Aligned(fyne.TextAlignCenter).Inked(moneyInk(result)), kit.Body(p.Say.Get("leave.vegas"))}
	default:
		return parts{kit.Body(p.Say.Get("leave.counted"))}
	}
}

// Leave asks before a game in progress is given up for an action.
func (p *Pages) Leave(g *game.Game, action text.ID, leave func()) {
	p.confirm("title.leave", action, "button.keep_playing", leave, func() parts { return p.cost(g) })
}

// NewRules offers to use changed rules at once.
func (p *Pages) NewRules(g *game.Game, rules game.Rules, dealNow func()) {
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		body := parts{kit.Body(p.Say.Get("leave.next_deal"))}
		if rules != g.Rules() {
			body = parts{kit.Body(p.Say.Fill("leave.new_rules", text.With{"Rules": p.Say.Rules(rules)}))}
		}
		if !g.Facts.Practice {
			body = append(body, kit.Body(p.Say.Fill("leave.deal_now", text.With{"Loss": p.Say.Loss(g.Position())})))
		}
		return kit.Page{Title: p.Say.Get("title.new_rules"), Body: body, Buttons: []*kit.Button{
			p.button(s, "button.deal_now", kit.Plain, dealNow), p.button(s, "button.next_deal", kit.Primary, nil),
		}}
	})
}

// Peek explains what help that sees hidden cards does to the game, and asks.
func (p *Pages) Peek(g *game.Game, proceed func()) {
	p.confirm("title.peek", "button.continue", "button.cancel", proceed, func() parts {
		body := parts{kit.Body(p.Say.Get("leave.peek"))}
		if !g.Facts.Started.IsZero() {
			body = append(body, kit.Strong(p.Say.Fill("leave.peek_costs", text.With{"Loss": p.Say.Loss(g.Position())})))
		}
		return append(body, kit.Caption(p.Say.Get("leave.peek_once")))
	})
}

// Findings shows all that a review has found.
func (p *Pages) Findings(findings []string) {
	p.read("button.review", func() parts {
		body := parts{kit.Strong(findings[0])}
		for _, finding := range findings[1:] {
			body = append(body, kit.Body(finding))
		}
		return body
	})
}
