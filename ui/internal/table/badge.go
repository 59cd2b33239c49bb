package table

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// badge lies on the stock and tells the cards and passes left: in words on
// large cards, and as two figures on small ones.
type badge struct {
	widget.BaseWidget
	cards, passes string
	brief         bool
}

func newBadge() *badge {
	b := &badge{}
	b.ExtendBaseWidget(b)
	return b
}

func (b *badge) place(t *Table) {
	const wordsFitFrom = 88
	position, slot := t.arrangement.Position, t.arrangement.Slot(game.Stock)
	left, limited := position.TurnOversLeft()
	brief := slot.W < wordsFitFrom
	cards, passes := strconv.Itoa(position.Len(game.Stock)), strconv.Itoa(left)
	if !brief {
		cards, passes = t.say.Count("pile.cards", position.Len(game.Stock)), passesLeft(t.say, position)
	}
	if !limited || position.Len(game.Stock)+position.Len(game.Waste) == 0 {
		passes = ""
	}
	if position.Len(game.Stock) == 0 {
		cards = "" // the empty place shows that
	}

	box := layout.Rect{W: slot.W * 0.9, H: min(max(16, slot.W*0.18), 34)}
	if !brief && cards != "" && passes != "" {
		box.H *= 1.8
	}
	box.X, box.Y = slot.X+(slot.W-box.W)/2, slot.Bottom()-box.H-slot.W*0.09
	kit.Place(b, box)
	kit.SetVisible(b, cards != "" || passes != "")
	if cards != b.cards || passes != b.passes || brief != b.brief {
		b.cards, b.passes, b.brief = cards, passes, brief
		b.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (b *badge) CreateRenderer() fyne.WidgetRenderer {
	plate := &canvas.Rectangle{FillColor: look.Badge, CornerRadius: 6}
	cards, passes, arrow := kit.Line(true), kit.Line(false), kit.NewGlyph()
	return kit.NewRenderer(b, nil, func(size fyne.Size) {
		plate.Resize(size)
		textSize := min(max(11.5, size.Width*0.135), 22, size.Width*0.31)
		passes.TextStyle.Bold = b.brief
		kit.FitLine(cards, b.cards, textSize, size.Width-8, look.OnFelt)
		kit.FitLine(passes, b.passes, textSize, size.Width-8, look.OnFelt)
		if b.brief && b.passes != "" {
			arrow.Set(look.IconRestart, textSize, look.OnFelt)
			sideBySide(size, cards, arrow.Picture, passes)
			return
		}
		arrow.Set("", textSize, look.OnFelt)
		apart := float32(0)
		if b.cards != "" && b.passes != "" {
			apart = textSize * 0.62
		}
		kit.Centre(cards, size.Width/2, size.Height/2-apart)
		kit.Centre(passes, size.Width/2, size.Height/2+apart)
	}, plate, cards, arrow.Picture, passes)
}

// sideBySide centres the count of cards, a gap, and the arrow with its count of passes.
func sideBySide(size fyne.Size, cards, arrow, passes fyne.CanvasObject) {
	gap := min(cards.Size().Width, size.Width*0.07)
	x := (size.Width - cards.Size().Width - gap - arrow.Size().Width - passes.Size().Width) / 2
	for _, part := range []fyne.CanvasObject{cards, arrow, passes} {
		kit.Centre(part, x+part.Size().Width/2, size.Height/2)
		x, gap = x+part.Size().Width+gap, 0
	}
}
