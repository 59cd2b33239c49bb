package reviewpanel

import (
	"image/color"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/review"
)

// passage shows a [review.Passage].
type passage struct {
	box   *fyne.Container
	shown review.Passage
	roomy bool
}

func newPassage() *passage { return &passage{box: kit.Column(4)} }

// show takes words, and returns their height at a width. A roomy passage has a larger title, and its footnote.
func (p *passage) show(words review.Passage, roomy bool, width float32) float32 {
	if roomy != p.roomy || !reflect.DeepEqual(words, p.shown) {
		p.shown, p.roomy, p.box.Objects = words, roomy, partsOf(words, roomy)
		canvas.Refresh(p.box)
	}
	return kit.HeightFor(p.box, width)
}

func partsOf(words review.Passage, roomy bool) []fyne.CanvasObject {
	title := kit.Strong(words.Title)
	if roomy {
		title = kit.Title(words.Title)
	}
	parts := []fyne.CanvasObject{title}
	if len(words.Figures) > 0 {
		var figures []fyne.CanvasObject
		for _, f := range words.Figures {
			figures = append(figures, kit.NewFigure(f.Name, f.Value))
		}
		parts = append(parts, kit.Grid(len(figures), 2, figures...))
	}
	for _, sentence := range words.Words {
		parts = append(parts, kit.Body(sentence))
	}
	if words.Better != "" {
		parts = append(parts, newLegend(words.Better, look.Gold))
	}
	if words.Played != "" {
		parts = append(parts, newLegend(words.Played, look.Played))
	}
	if roomy && words.Footnote != "" {
		parts = append(parts, kit.Caption(words.Footnote))
	}
	return parts
}

// newLegend names a move after a dot in the colour that the table draws it in.
func newLegend(words string, ink color.Color) fyne.CanvasObject {
	l := &legend{words: kit.Caption(words).Inked(theme.ColorNameForeground), name: words, ink: ink}
	l.ExtendBaseWidget(l)
	return l
}

type legend struct {
	widget.BaseWidget
	words *kit.Text
	name  string
	ink   color.Color
}

// AccessibilityLabel implements fyne.Accessible.
func (l *legend) AccessibilityLabel() string { return l.name }

// AccessibilityRole implements fyne.Accessible.
func (*legend) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (l *legend) CreateRenderer() fyne.WidgetRenderer {
	dot := &canvas.Circle{FillColor: l.ink, StrokeColor: look.Ink, StrokeWidth: 0.75}
	return kit.NewRenderer(l, l.words.MinSize, func(size fyne.Size) {
		line := kit.LineHeight(theme.SizeNameCaptionText)
		dot.Resize(fyne.NewSquareSize(line * 0.62))
		kit.Centre(dot, line*0.33, line/2)
		if size.Width > line {
			kit.Place(l.words, layout.Rect{X: line, W: size.Width - line, H: kit.HeightFor(l.words, size.Width-line)})
		}
	}, dot, l.words)
}
