package pages

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// copyResult returns a button that says itself when it has copied, since its dialog covers the notes.
// fetch calls its argument with the finished game.
func (p *Pages) copyResult(fetch func(func(game.Record))) *kit.Button {
	var button *kit.Button
	button = kit.NewButton(p.Say.Get("friend.copy"), kit.Link, func() {
		fetch(func(r game.Record) {
			if !p.Results.CopyResult(r) {
				return
			}
			button.Label = p.Say.Get("friend.copied_short")
			button.Refresh()
		})
	})
	return button
}

// footnote ends the dialog of a finished game.
func (p *Pages) footnote(g *game.Game, about string) fyne.CanvasObject {
	return kit.Column(0, centred(kit.Caption(about)), p.copyResult(func(use func(game.Record)) { use(g.Record()) }))
}

// comparison shows a game that was left, or played before, beside a friend's result.
func (p *Pages) comparison(c *play.Comparison, s *kit.Sheet) kit.Page {
	g, offer, about := c.Mine, text.ID("button.review"), p.Say.Deal(c.Mine.Deal().Number(), c.Mine.Facts)
	if c.Offer == play.Retry {
		offer, about = text.ID(play.Retry), p.Say.Get("friend.played_before")+"\n"+about
	}
	return kit.Page{
		Title:   p.Say.Get("friend.title"),
		Body:    slices.Concat(p.sideBySide(record.ResultOf(g), c.Theirs, g.Rules().Scoring), p.appraisal(g), parts{p.footnote(g, about)}),
		Buttons: []*kit.Button{p.command(offer, kit.Plain, c.Offer), p.button(s, "button.ok", kit.Primary, nil)},
	}
}

func centred(t *kit.Text) *kit.Text { return t.Aligned(fyne.TextAlignCenter) }

// sideBySide says who did better, over the two results.
func (p *Pages) sideBySide(mine, theirs record.Result, scoring game.Scoring) parts {
	verdict, lead := text.AgainstFriend(mine, theirs), mine.Compare(theirs)
	if mine.Help&record.Practice != 0 {
		lead = 0
	}
	return parts{centred(kit.Strong(p.Say.Get(verdict))), kit.Row(p.side("friend.you", mine, scoring, lead > 0), p.side("friend.them", theirs, scoring, lead < 0))}
}

func (p *Pages) side(who text.ID, r record.Result, scoring game.Scoring, better bool) fyne.CanvasObject {
	ink := theme.ColorNameForeground
	if better {
		ink = look.Gain
	}
	reached := p.Say.Fill("friend.side_cards", text.With{"Cards": p.Say.Number(int64(r.Cards))})
	if r.Won() {
		reached = p.Say.Get("friend.side_won")
	}
	lines := parts{centred(kit.Caption(p.Say.Get(who)))}
	if scoring == game.NoScoring {
		lines = append(lines, centred(kit.Strong(reached)).Inked(ink))
	} else {
		lines = append(lines, centred(kit.Headline(p.Say.Score(r.Score, scoring))).Inked(ink), centred(kit.Body(reached)))
	}
	return kit.Column(0, append(lines,
		centred(kit.Body(text.Clock(r.Time)+text.Separator+p.Say.Count("friend.moves", r.Moves))), centred(kit.Caption(p.helpUsed(r.Help))))...)
}

func (p *Pages) helpUsed(help record.Help) string {
	var used []string
	for _, kind := range []struct {
		record.Help
		name text.ID
	}{{record.Undo, "friend.undo"}, {record.Hints, "friend.hints"}, {record.Checks, "friend.checks"}, {record.Practice, "deal.practice"}} {
		if help&kind.Help != 0 {
			used = append(used, p.Say.Get(kind.name))
		}
	}
	if used == nil {
		used = []string{p.Say.Get("friend.unaided")}
	}
	return text.Capitalised(strings.Join(used, ", "))
}
