package reviewpanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// markSize is the width of a mark, which holds its number.
func markSize() float32 { return captionLine() + 3 }

// mark returns a numbered disc around a point.
func mark(number string, at layout.Point, width float32, chosen bool) []fyne.CanvasObject {
	disc, words := &canvas.Circle{FillColor: theme.Color(look.Loss)}, kit.Line(true)
	if chosen {
		disc.FillColor = theme.Color(theme.ColorNameForeground)
	}
	disc.Resize(fyne.NewSquareSize(width - 1))
	kit.SetLine(words, number, theme.SizeNameCaptionText, theme.ColorNameBackground)
	kit.Centre(disc, at.X, at.Y)
	kit.Centre(words, at.X, at.Y)
	return []fyne.CanvasObject{disc, words}
}

// spreadOut moves the middles of marks, given in rising order, as little as it takes for none
// to touch another or an end of the lane. Marks that crowd each other stand as a group around their mean.
func spreadOut(wanted []float32, width, lane float32) (middles []float32) {
	type group struct{ count, sum float32 }
	left := func(g group) float32 { return max(0, min(g.sum/g.count-g.count*width/2, lane-g.count*width)) }
	var groups []group
	for _, x := range wanted {
		g := group{1, x}
		for last := len(groups) - 1; last >= 0 && left(groups[last])+groups[last].count*width > left(g); last-- {
			g, groups = group{g.count + groups[last].count, g.sum + groups[last].sum}, groups[:last]
		}
		groups = append(groups, g)
	}
	for _, g := range groups {
		for i := range int(g.count) {
			middles = append(middles, left(g)+(float32(i)+0.5)*width)
		}
	}
	return middles
}
