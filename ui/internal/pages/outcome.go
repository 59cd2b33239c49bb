package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// result shows a won game.
func (p *Pages) result(r *play.Result) kit.Page {
	g := r.Game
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
		body = append(body, kit.Body(p.Say.Get("told.practice_won")).Aligned(fyne.TextAlignCenter))
	} else if scoring == game.Vegas {
		figures = append(figures, kit.NewFigure(p.Say.Get("figure.bank"), p.Say.Money(int64(p.Store.Bank()))))
	}
	body = append(body, p.appraisal(g.Facts.ID)...)
	body = append(body, kit.Row(figures...), kit.Caption(p.Say.Deal(g.Deal().Number(), g.Facts)).Aligned(fyne.TextAlignCenter))
	return kit.Page{Title: p.Say.Get("title.won"), Body: body, Buttons: []*kit.Button{
		p.command("button.review", kit.Plain, play.Review), p.command("action.new", kit.Primary, play.NewDeal),
	}}
}
