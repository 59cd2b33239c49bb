package pages

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// dayCard is the picture of a day in the calendar: a small card, with its kronor where they have room.
type dayCard struct {
	widget.BaseWidget
	kronor *game.Score // nil if it has none
	today  bool

	say    *text.Catalog
	card   art.NumberCard
	height func(width float32) float32
}

func newDayCard(say *text.Catalog, card art.NumberCard, height func(width float32) float32) *dayCard {
	d := &dayCard{say: say, card: card, height: height}
	d.ExtendBaseWidget(d)
	return d
}

// A day's card is usually cardShape times as tall as it is wide, and never less than stubbiest.
const cardShape, stubbiest = 1.16, 1.06

// amount writes the kronor in the fullest form that a win has room for, so that all days are written alike.
func (d *dayCard) amount(width float32) string {
	withUnit := func(kronor game.Score) string { return d.say.Money(int64(kronor)) }
	bare := func(kronor game.Score) string {
		return strings.Replace(withUnit(kronor), d.say.Amount(int64(kronor)), d.say.Number(int64(max(kronor, -kronor))), 1)
	}
	fits := func(words string) bool {
		return fyne.MeasureText(words, theme.Size(theme.SizeNameCaptionText), fyne.TextStyle{Bold: true}).Width <= width
	}
	switch {
	case d.kronor == nil:
		return ""
	case fits(withUnit(game.VegasResult(game.DeckSize))):
		return withUnit(*d.kronor)
	case fits(bare(*d.kronor)):
		return bare(*d.kronor)
	default:
		return ""
	}
}

// CreateRenderer implements fyne.Widget.
func (d *dayCard) CreateRenderer() fyne.WidgetRenderer {
	picture := kit.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return d.card.Draw(size) })
	ring, amount := &canvas.Rectangle{StrokeColor: look.White, StrokeWidth: 2, CornerRadius: 6}, kit.Line(true)
	ring.Hidden = !d.today
	return kit.NewRenderer(d, func() fyne.Size { return fyne.NewSize(0, d.height(d.Size().Width)) }, func(size fyne.Size) {
		place := layout.Rect{W: min(size.Width, size.Height/stubbiest), H: min(size.Height, size.Width*art.Aspect)}
		place.X, place.Y = (size.Width-place.W)/2, (size.Height-place.H)/2
		kit.Place(ring, place)
		place = place.Grown(-1)
		kit.Place(picture, place)
		kit.SetLine(amount, d.amount(place.W-kit.Close), theme.SizeNameCaptionText, look.OnCard)
		kit.Centre(amount, size.Width/2, place.Y+place.H*0.7)
		d.card.BareFoot = amount.Text != ""
	}, picture, ring, amount)
}
