package pages

import (
	"slices"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/player/stats"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// result shows a won game, beside the friend's result if it was played against one.
func (p *Pages) result(r *play.Result) kit.Page {
	g := r.Game
	var records stats.Records
	if a, known := p.Results.Appraisal(g.Facts.ID); known {
		records = a.Records
	}
	trophy, wonADay := records.Trophy, records.Trophy.DaysWon > 0
	celebration, news := parts{p.laurels(trophy)}, slices.Concat(p.appraisal(g), p.trophyNews(trophy))
	if theirs, contested := record.Rival(g.Facts); contested {
		news = slices.Concat(p.sideBySide(record.ResultOf(g), theirs, g.Rules().Scoring), news)
	} else {
		celebration = append(celebration, p.winnings(g)...)
		news = slices.Concat(news, p.practiceNote(g, wonADay), parts{p.figuresOfWin(g)})
	}
	if streak := p.Say.Streak(records); streak != "" {
		celebration = append(celebration, centred(kit.Strong(streak)).Inked(look.OnFelt))
	}
	news = append(news, p.footnote(g, p.Say.DealOrRetry(g.Deal().Number(), g.Facts, wonADay)))
	return kit.Page{
		Title: p.Say.Get("title.won"), WideIfShort: true,
		Body:    parts{kit.Beside(p.onFeltWith(fyne.NewSquareSize(kit.Close), kit.Column(0, celebration...)), kit.Column(2*kit.Close, news...))},
		Buttons: []*kit.Button{p.command("button.review", kit.Plain, play.Review), p.command("action.new", kit.Primary, play.NewDeal)},
	}
}

// laurels returns the picture of a win: the trophy that it earned, or else the four kings.
func (p *Pages) laurels(trophy stats.Trophy) fyne.CanvasObject {
	if trophy.DaysWon == stats.TrophyDays {
		return trophyPicture(trophy, 148)
	}
	kings := art.Fan{Festive: true}
	for _, suit := range []game.Suit{game.Clubs, game.Diamonds, game.Spades, game.Hearts} {
		kings.Cards = append(kings.Cards, game.NewCard(game.King, suit))
	}
	return p.fan(104, kings)
}

func (p *Pages) winnings(g *game.Game) parts {
	scoring := g.Rules().Scoring
	if scoring == game.NoScoring {
		return nil
	}
	total := g.Position().Score() + scoring.TimeBonus(g.Facts.Played)
	return parts{centred(kit.Headline(p.Say.Score(total, scoring))).Inked(look.OnFelt)}
}

// trophyNews tells what the win of a day did for its month's trophy.
func (p *Pages) trophyNews(t stats.Trophy) parts {
	switch {
	case t.DaysWon == stats.TrophyDays:
		return parts{centred(kit.Strong(p.Say.Fill("trophy.won", text.With{"Month": p.Say.Month(t.Month.Time())}))).Inked(look.Gain)}
	case t.DaysWon > 0:
		return parts{p.trophyRow(t)}
	default:
		return nil
	}
}

func (p *Pages) practiceNote(g *game.Game, wonADay bool) parts {
	switch {
	case !g.Facts.Practice:
		return nil
	case wonADay:
		return parts{centred(kit.Caption(p.Say.Get("daily.retry_won")))}
	default:
		return parts{centred(kit.Body(p.Say.Get("told.practice_won")))}
	}
}

func (p *Pages) figuresOfWin(g *game.Game) fyne.CanvasObject {
	figures := parts{
		kit.NewFigure(p.Say.Get("figure.time"), text.Clock(g.Facts.Played)),
		kit.NewFigure(p.Say.Get("figure.moves"), p.Say.Number(int64(g.MoveCount()))),
	}
	if !g.Facts.Practice && g.Rules().Scoring == game.Vegas {
		figures = append(figures, kit.NewFigure(p.Say.Get("figure.bank"), p.Say.Money(int64(p.Scenes.Scene().Bank))))
	}
	if scoring := g.Rules().Scoring; scoring == game.Standard {
		figures = append(figures,
			kit.NewFigure(p.Say.Get("figure.score"), p.Say.Number(int64(g.Position().Score()))),
			kit.NewFigure(p.Say.Get("figure.bonus"), "+"+p.Say.Number(int64(scoring.TimeBonus(g.Facts.Played)))))
	}
	return kit.Row(figures...)
}
