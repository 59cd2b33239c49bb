package pages

import (
	"strings"

	"fyne.io/fyne/v2/driver/mobile"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// DealNumber asks for the number of a deal to play.
func (p *Pages) DealNumber(play func(game.DealNumber)) {
	entry, wrong := kit.NewEntry(p.Say.Get("deal.number")), false
	entry.SoftKeyboard = mobile.NumberKeyboard
	p.Sheets.Open(func(s *kit.Sheet) kit.Page {
		explanation := kit.Caption(p.Say.Get("deal.number_range"))
		if typed := strings.TrimSpace(entry.Text); wrong && typed == "" {
			explanation = kit.Caption(p.Say.Get("deal.number_missing")).Inked(look.Loss)
		} else if wrong {
			explanation = kit.Caption(p.Say.Fill("deal.number_wrong", text.With{"Typed": typed})).Inked(look.Loss)
		}
		submit := func() {
			deal, err := game.ParseDeal(entry.Text)
			wrong = err != nil || deal.Number() == 0
			if wrong {
				s.Rebuild()
				p.focus(entry)
				return
			}
			s.Close()
			play(deal.Number())
		}
		return kit.Page{
			Title: p.Say.Get("action.by_number"), Body: parts{kit.Column(kit.Close, entry, explanation)}, OnTop: true,
			Buttons: []*kit.Button{p.button(s, "button.cancel", kit.Plain, nil), kit.NewButton(p.Say.Get("button.play"), kit.Primary, submit)},
		}
	})
	p.focus(entry)
}
