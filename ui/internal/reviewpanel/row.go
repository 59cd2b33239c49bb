package reviewpanel

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/review"
)

// row shows a [review.Row]: a number, words and small cards that wrap, and a value at the end.
type row struct {
	widget.BaseWidget
	review.Row

	style art.Style
	// marked puts the number on a disc, as in the graph.
	marked bool
	height float32
}

const rowPadding = 4

func newRow(shown review.Row, style art.Style, marked bool) *row {
	r := &row{Row: shown, style: style, marked: marked}
	r.ExtendBaseWidget(r)
	return r
}

// CreateRenderer implements fyne.Widget.
func (r *row) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewRebuilder(r, func() fyne.Size { return fyne.NewSize(0, r.height) }, r.parts)
}

func (r *row) parts(size fyne.Size) []fyne.CanvasObject {
	value := kit.Line(true)
	left, right := float32(rowPadding), size.Width-rowPadding
	if r.Value != "" {
		right -= kit.SetLine(value, r.Value, theme.SizeNameText, theme.ColorNameForeground).Width + kit.Close
	}
	if r.Number != "" {
		left += markSize() + kit.Close
	}
	words, height := r.flow(left, right)
	r.height = height + rowPadding
	middle := max(size.Height, r.height) / 2
	for _, word := range words {
		word.Move(word.Position().AddXY(0, middle-height/2))
	}
	var parts []fyne.CanvasObject
	if r.Chosen {
		ground := &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameSelection), CornerRadius: kit.Room(kit.Close)}
		ground.Resize(size)
		parts = append(parts, ground)
	}
	if at := (layout.Point{X: rowPadding + markSize()/2, Y: middle}); r.marked {
		parts = append(parts, mark(r.Number, at, markSize(), false)...)
	} else {
		number := kit.Line(true)
		kit.SetLine(number, r.Number, theme.SizeNameText, look.Muted)
		kit.Centre(number, at.X, at.Y)
		parts = append(parts, number)
	}
	kit.Centre(value, size.Width-rowPadding-value.Size().Width/2, middle)
	return append(append(parts, value), words...)
}

// flow sets the row's parts in lines between two edges.
func (r *row) flow(left, right float32) (words []fyne.CanvasObject, height float32) {
	line, space := kit.LineHeight(theme.SizeNameText)+2, theme.TextSize()*0.27
	x, y := left, float32(0)
	for _, part := range r.Parts {
		word := r.word(part)
		if x > left && x+word.Size().Width > right {
			x, y = left, y+line
		}
		kit.Centre(word, x+word.Size().Width/2, y+line/2)
		words, x = append(words, word), x+word.Size().Width+space
	}
	return words, y + line
}

func (r *row) word(part review.Part) fyne.CanvasObject {
	if part.Card != game.NoCard {
		card := canvas.NewRaster(func(w, h int) image.Image { return art.Miniature(part.Card, image.Pt(w, h), r.style, "") })
		card.ScaleMode = canvas.ImageScaleFastest
		card.Resize(fyne.NewSize(theme.TextSize()*2.3, theme.TextSize()*1.4))
		return card
	}
	word := kit.Line(false)
	if part.Aside {
		kit.SetLine(word, part.Words, theme.SizeNameCaptionText, look.Muted)
	} else {
		kit.SetLine(word, part.Words, theme.SizeNameText, theme.ColorNameForeground)
	}
	return word
}
