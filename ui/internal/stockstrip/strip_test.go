package stockstrip

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"harpan/game"
	"harpan/ui/internal/kit/kittest"
	"harpan/ui/internal/look"
	"harpan/ui/internal/seenstock"
	"harpan/ui/internal/text"
)

// stocks returns a full stock, and one in which taking a card of each rank changes the next pass.
func stocks() []*seenstock.Strip {
	all, found := []*seenstock.Strip{seenstock.Of(game.NewPosition(game.DealNumber(1).Deal(), game.DefaultRules()).View())}, map[game.Rank]bool{}
	for deal := game.DealNumber(1); len(found) < int(game.King)-1; deal++ { // a king needs an empty column
		p := game.NewPosition(deal.Deal(), game.DefaultRules())
		for range 16 {
			p, _ = p.Apply(game.StockClick())
			if s := seenstock.Of(p.View()); s.Taken != game.NoCard && !found[s.Taken.Rank()] {
				all, found[s.Taken.Rank()] = append(all, s), true
			}
		}
	}
	return all
}

func TestTheCaptionFitsAndTheCardsCanBeRead(t *testing.T) {
	app, strip, all := test.NewTempApp(t), New(), stocks()
	window := test.NewTempWindow(t, strip)
	window.SetPadded(false)
	for _, scale := range []look.Scale{look.Normal, look.Largest} {
		app.Settings().SetTheme(look.Theme{Scale: scale})
		for _, language := range text.Languages() {
			say := text.Load(language)
			for _, width := range []float32{352, scale.Words(540), 1000} {
				for _, s := range all {
					strip.Set(say, s, Look{})
					window.Resize(fyne.NewSize(width, strip.Fit(width).H))
					for _, fault := range kittest.Faults(window.Canvas(), scale) {
						t.Errorf("%s at %v, %v wide: %s", language, scale, width, fault)
					}
					const narrowest = 12
					if cards := places(s, width); cards[0].W < narrowest || cards[0].X < 0 || cards[len(cards)-1].Right() > width {
						t.Errorf("%v wide: the cards lie from %v to %v", width, cards[0], cards[len(cards)-1])
					}
				}
			}
		}
	}
}
