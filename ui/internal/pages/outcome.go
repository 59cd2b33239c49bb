package pages

import (
	"slices"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// result shows a won game, beside the friend's result if it was played against one.
func (p *Pages) result(r *play.Result) kit.Page {
	g := r.Game
	var body parts
	if theirs, contested := record.Rival(g.Facts); contested {
		body = append(p.sideBySide(record.ResultOf(g), theirs, g.Rules().Scoring), p.appraisal(g)...)
	} else {
		body = slices.Concat(p.winnings(g), p.appraisal(g), parts{p.timeAndMoves(g)})
	}
	body = append(body, p.footnote(g, p.Say.Deal(g.Deal().Number(), g.Facts)))
	return kit.Page{Title: p.Say.Get("title.won"), Body: body, Buttons: []*kit.Button{
		p.command("button.review", kit.Plain, play.Review), p.command("action.new", kit.Primary, play.NewDeal),
	}}
}

func (p *Pages) winnings(g *game.Game) (body parts) {
	scoring, score := g.Rules().Scoring, g.Position().Score()
	bonus := scoring.TimeBonus(g.Facts.Played)
	if scoring != game.NoScoring {
		body = parts{centred(kit.Headline(p.Say.Score(score+bonus, scoring))).Inked(look.Gain)}
	}
	if scoring == game.Standard {
		body = append(body, kit.Row(
			kit.NewFigure(p.Say.Get("figure.score"), p.Say.Number(int64(score))),
			kit.NewFigure(p.Say.Get("figure.bonus"), "+"+p.Say.Number(int64(bonus)))))
	}
	if g.Facts.Practice {
		body = append(body, centred(kit.Body(p.Say.Get("told.practice_won"))))
	}
	return body
}

func (p *Pages) timeAndMoves(g *game.Game) fyne.CanvasObject {
	figures := parts{
		kit.NewFigure(p.Say.Get("figure.time"), text.Clock(g.Facts.Played)),
		kit.NewFigure(p.Say.Get("figure.moves"), p.Say.Number(int64(g.MoveCount()))),
	}
	if !g.Facts.Practice && g.Rules().Scoring == game.Vegas {
		figures = append(figures, kit.NewFigure(p.Say.Get("figure.bank"), p.Say.Money(int64(p.Scenes.Scene().Bank))))
	}
	return kit.Row(figures...)
}
