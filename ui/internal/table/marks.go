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
	arrow                             *arrow
	// above are the marks that lie over all cards.
	above []fyne.CanvasObject
}

func newMarks(t *Table) marks {
	glow := look.Gold
	glow.A = 0x48
	m := marks{
		arrow:      newArrow(),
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
	m.above = []fyne.CanvasObject{m.source, m.selection, m.cursorEdge, m.cursor, m.arrow.Raster}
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
	if kit.SetVisible(m.arrow.Raster, across); across {
		// Both ends keep under the index, so that the cards can still be read.
		under := layout.Point{X: a.Card.W / 2, Y: a.Card.H * 0.62}
		tail := from.Origin().Add(under)
		if t.shown.Count > 1 {
			tail.Y = from.Y + a.Card.W*0.2 // on the strip that shows of the run's first card
		}
		m.arrow.point(tail, to.Origin().Add(under), max(15, a.Card.W*0.26))
	}
	if grip.Targeting {
		to = a.Bounds(layout.Spot{Pile: grip.Target})
	}
	outline(m.target, across || grip.Targeting, to, weight*0.8, weight)
	m.placeShadow(t)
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
