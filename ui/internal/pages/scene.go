package pages

import (
	"fyne.io/fyne/v2"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// Follow keeps the scene's dialog open, and no earlier one. It may be nil.
func (p *Pages) Follow(d play.Dialog) {
	if d == p.dialog {
		if d != nil && p.edition != p.Results.Edition() {
			p.sheet.Rebuild()
		}
		return
	}
	old := p.sheet
	p.dialog, p.sheet = d, nil
	if old != nil {
		old.Close()
	}
	if d != nil {
		p.sheet = p.Sheets.Open(func(s *kit.Sheet) kit.Page { return p.pageOf(d, s) })
		p.sheet.OnClosed = func() { p.Scenes.Dismiss(d) }
	}
}

func (p *Pages) pageOf(d play.Dialog, s *kit.Sheet) kit.Page {
	p.edition = p.Results.Edition()
	switch d := d.(type) {
	case *play.Question:
		return p.question(d, s)
	case *play.Comparison:
		return p.comparison(d, s)
	case *play.Result:
		return p.result(d)
	case *play.Welcome:
		return p.welcome(s)
	default:
		panic("a dialog without a page")
	}
}

// command returns a button for a scene's dialog, which closes when the scene moves on.
func (p *Pages) command(label text.ID, emphasis kit.Emphasis, c play.Command) *kit.Button {
	return kit.NewButton(p.Say.Get(label), emphasis, func() { p.Scenes.Do(c) })
}

func (p *Pages) question(q *play.Question, s *kit.Sheet) kit.Page {
	page := kit.Page{Title: p.Say.Get(q.Title)}
	if q.Result != nil {
		result := int64(*q.Result)
		page.Body = parts{kit.Headline(p.Say.Money(result)).Aligned(fyne.TextAlignCenter).Inked(moneyInk(result))}
	}
	for _, words := range q.Words {
		page.Body = append(page.Body, kit.Body(words))
	}
	switch {
	case q.No == "":
		page.Buttons = []*kit.Button{p.command(q.Yes, kit.Primary, play.Confirm)}
	case q.YesIsDefault:
		page.Buttons = []*kit.Button{p.button(s, q.No, kit.Plain, nil), p.command(q.Yes, kit.Primary, play.Confirm)}
	default:
		page.Buttons = []*kit.Button{p.command(q.Yes, kit.Plain, play.Confirm), p.button(s, q.No, kit.Primary, nil)}
	}
	return page
}
