package table

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// stockWords lie on the felt under the stock, and tell the cards and passes left.
type stockWords struct{ lines [2]*canvas.Text }

func newStockWords() *stockWords { return &stockWords{[2]*canvas.Text{{}, {}}} }

func (s *stockWords) place(t *Table) {
	a := t.arrangement
	box, lines := a.StockWords, stockLines(stockParts(t.say, a.Position), a.Table)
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

// stockLines returns the fullest wording that has room. The passes are kept longest, since nothing else tells them.
func stockLines(parts []string, t layout.Table) (lines [2]string) {
	if len(parts) == 0 {
		return lines
	}
	last := parts[len(parts)-1]
	wordings := [][2]string{{strings.Join(parts, text.Separator)}, {last}}
	if t.StockLines == 2 {
		space := max(0, strings.LastIndex(last, " "))
		first, rest, _ := strings.Cut(last, " ")
		wordings = [][2]string{{last}, {last[:space], strings.TrimSpace(last[space:])}, {first, rest}}
		if len(parts) == 2 {
			wordings = slices.Insert(wordings, 0, [2]string(parts))
		}
	}
	fits := func(line string) bool {
		return fyne.MeasureText(line, t.StockText, fyne.TextStyle{}).Width <= t.StockWords.W
	}
	for _, wording := range wordings {
		if fits(wording[0]) && fits(wording[1]) {
			return wording
		}
	}
	return lines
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
