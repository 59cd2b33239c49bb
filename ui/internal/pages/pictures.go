package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/player/stats"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
)

// onFelt lays a part of a page on the player's own felt.
func (p *Pages) onFelt(o fyne.CanvasObject) fyne.CanvasObject {
	return p.onFeltWith(fyne.NewSquareSize(2*kit.Close), o)
}

func (p *Pages) onFeltWith(padding fyne.Size, o fyne.CanvasObject) fyne.CanvasObject {
	return kit.OnGround(art.Felt(string(p.Choices.Preferences().Felt)), padding, o)
}

// feltFigure is a large value over its name, for the felt.
func feltFigure(value, name string) fyne.CanvasObject {
	return kit.Column(0, centred(kit.Headline(value)).Inked(look.OnFelt), centred(kit.Caption(name)).Inked(look.OnFeltMuted))
}

// fan returns a picture of some of the player's own cards.
func (p *Pages) fan(height float32, f art.Fan) fyne.CanvasObject {
	return kit.NewPicture(fyne.NewSize(0, height), p.ownCards(f).Draw)
}

func (p *Pages) ownCards(f art.Fan) art.Fan {
	prefs := p.Choices.Preferences()
	f.Back, f.Style = string(prefs.Back), art.Style{Letters: p.Say.Letters(), FourColour: prefs.FourColour}
	return f
}

// numberCard returns a small card, to stand before some words.
func (p *Pages) numberCard(c art.NumberCard) fyne.CanvasObject {
	c.Back = string(p.Choices.Preferences().Back)
	return kit.NewPicture(fyne.NewSize(36, 46), c.Draw)
}

// finishOf returns the face for a game that got so many cards up.
func finishOf(cardsUp int) art.Finish {
	if cardsUp == game.DeckSize {
		return art.Golden
	}
	return art.Plain
}

func trophyPicture(t stats.Trophy, side float32) fyne.CanvasObject {
	return kit.NewPicture(fyne.NewSquareSize(side), art.Trophy{Month: t.Month.Time().Month(), Won: t.DaysWon, Needed: stats.TrophyDays}.Draw)
}
