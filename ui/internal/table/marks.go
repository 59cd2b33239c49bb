package table

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

// marks are what is drawn around cards: the selection, the drop target, a shown move and the cursor.
type marks struct {
	shadow                            *canvas.Raster
	selection, target, source, cursor *canvas.Rectangle
	cursorEdge                        *canvas.Rectangle
	arrow, arrowEdge                  [3]*canvas.Line
	// above are the marks that lie over all cards.
	above []fyne.CanvasObject
}

func newMarks(t *Table) marks {
	glow := look.Gold
	glow.A = 0x48
	m := marks{
		selection:  &canvas.Rectangle{StrokeColor: look.Gold, FillColor: color.Transparent},
		source:     &canvas.Rectangle{StrokeColor: look.Gold, FillColor: color.Transparent},
		target:     &canvas.Rectangle{StrokeColor: look.Gold, FillColor: glow},
		cursor:     &canvas.Rectangle{StrokeColor: look.White, FillColor: color.Transparent},
		cursorEdge: &canvas.Rectangle{StrokeColor: look.Ink, FillColor: color.Transparent},
	}
	m.shadow = exactPicture(func() *image.RGBA {
		picture, _ := t.pictures.shadow()
		return picture
	})
	for i := range m.arrow {
		m.arrow[i], m.arrowEdge[i] = canvas.NewLine(look.Gold), canvas.NewLine(look.Ink)
	}
	m.above = []fyne.CanvasObject{m.source, m.selection, m.cursorEdge, m.cursor}
	for _, line := range append(m.arrowEdge[:], m.arrow[:]...) {
		m.above = append(m.above, line)
	}
	return m
}

func (m *marks) place(t *Table) {
	a, grip := t.arrangement, t.grip
	weight := min(max(2.5, a.Card.W*0.035), 8)
	outline := func(mark *canvas.Rectangle, shown bool, around layout.Rect, out, weight float32) {
		if kit.SetVisible(mark, shown); shown {
			mark.StrokeWidth, mark.CornerRadius = weight, a.Card.W*0.07+out
			kit.Place(mark, around.Grown(out))
		}
	}
	outline(m.selection, grip.Selected.Count > 0, a.Bounds(grip.Selected).Moved(t.rise()), weight*0.8, weight)
	cursor := a.Bounds(grip.Cursor)
	if grip.Cursor.Pile == grip.Selected.Pile && grip.Selected.Count > 0 {
		cursor = cursor.Moved(t.rise())
	}
	outline(m.cursorEdge, grip.CursorShown, cursor, weight*1.8+1, weight+2)
	outline(m.cursor, grip.CursorShown, cursor, weight*1.8, weight)

	from, to, showing := t.shownPlaces()
	across := showing && t.shown.From != game.Stock
	outline(m.source, showing, from, weight*0.8, weight)
	m.placeArrow(across, from, to, a.Card, weight)
	if grip.Targeting {
		to = a.Bounds(layout.Spot{Pile: grip.Target})
	}
	outline(m.target, across || grip.Targeting, to, weight*0.8, weight)
	m.placeShadow(t)
}

// placeArrow points from the first of the moving cards to the middle of their destination.
func (m *marks) placeArrow(shown bool, from, to layout.Rect, card layout.Size, weight float32) {
	tail, tip := from.Centre(), to.Centre()
	tail.Y = from.Y + card.H/2
	way := tip.Sub(tail)
	step := way.Scaled(card.W * 0.2 / max(way.Length(), 1))
	tail, tip = tail.Add(step), tip.Sub(step)
	side := layout.Point{X: -step.Y, Y: step.X}.Scaled(0.7)
	stroke := func(line *canvas.Line, end layout.Point, width float32) {
		kit.SetVisible(line, shown)
		line.Position1, line.Position2, line.StrokeWidth = fyne.Position(end), fyne.Position(tip), width
	}
	for i, end := range []layout.Point{tail, tip.Sub(step).Add(side), tip.Sub(step).Sub(side)} {
		stroke(m.arrowEdge[i], end, weight+2.5)
		stroke(m.arrow[i], end, weight)
	}
}

func (m *marks) placeShadow(t *Table) {
	held := t.grip.Held
	lifted := held.Count > 0 && held.Pile != game.Stock
	if kit.SetVisible(m.shadow, lifted); lifted {
		_, margin := t.pictures.shadow()
		a := t.arrangement
		cards := a.Bounds(held)
		out := a.Card.W * float32(margin) / float32(t.pictures.pixels.X)
		stretch := out * (cards.H/a.Card.H - 1) // the picture is of one card, and its margin stretches with it
		cards.Y, cards.H = cards.Y-stretch, cards.H+2*stretch
		kit.Place(m.shadow, cards.Grown(out).Moved(t.grip.Offset))
	}
}

// shownPlaces returns where the shown move's cards are, and where they would go.
func (t *Table) shownPlaces() (from, to layout.Rect, showing bool) {
	a, m := t.arrangement, t.shown
	if m.Count == 0 || t.grip.Dragging {
		return from, to, false
	}
	from = a.Bounds(layout.Spot{Pile: m.From, Count: int(m.Count)})
	return from, a.Bounds(layout.Spot{Pile: a.Destination(m)}), true
}
