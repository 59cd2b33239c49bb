package table

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// stockWords lie on the felt under the stock, and tell the cards and passes left.
type stockWords struct{ lines [2]*canvas.Text }

func newStockWords() *stockWords { return &stockWords{[2]*canvas.Text{{}, {}}} }

func (s *stockWords) place(t *Table) {
	a := t.arrangement
	box, parts := a.StockWords, stockParts(t.say, a.Position)
	lines := [2]string{strings.Join(parts, text.Separator)}
	if len(parts) == 2 && a.StockLines == 2 {
		lines = [2]string(parts)
	}
	height := box.H / float32(max(1, a.StockLines))
	for i, line := range s.lines {
		if line.Text != lines[i] || line.TextSize != a.StockText {
			line.Text, line.TextSize, line.Color = lines[i], a.StockText, theme.Color(look.OnFeltMuted)
			line.Resize(line.MinSize())
			line.Refresh()
		}
		kit.SetVisible(line, lines[i] != "")
		x := box.X
		if a.Slot(game.Stock).X > a.Slot(game.Waste).X {
			x = box.Right() - line.Size().Width
		}
		line.Move(fyne.NewPos(x, box.Y+height*float32(i)+(height-line.Size().Height)/2))
	}
}

// stockParts leaves out what the table shows by itself: an empty stock, and passes that never end or no longer matter.
func stockParts(say *text.Catalog, p game.Position) (parts []string) {
	if cards := p.Len(game.Stock); cards > 0 {
		parts = append(parts, say.Count("pile.cards", cards))
	}
	if _, limited := p.TurnOversLeft(); limited && p.Len(game.Stock)+p.Len(game.Waste) > 0 {
		parts = append(parts, passesLeft(say, p))
	}
	return parts
}
