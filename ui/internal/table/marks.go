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

// marks are what is drawn around cards: the selection, the drop target, all that is pointed at, and the cursor.
type marks struct {
	shadow                                *canvas.Raster
	selection, target, cursor, cursorEdge *canvas.Rectangle
	advised, played                       moveMark
	areas                                 [len(layout.EveryArea)]*canvas.Rectangle
	named                                 [mostNamed]*canvas.Rectangle
	// above are the marks that lie over all cards.
	above []fyne.CanvasObject
}

// moveMark frames a move's cards, and points to where they go.
type moveMark struct {
	source *canvas.Rectangle
	// edge sets the frame off from a back of its own colour.
	edge  *canvas.Rectangle
	arrow *arrow
	// size tells the two kinds of move apart for those who cannot tell their colours.
	size float32
}

func frame(ink color.Color) *canvas.Rectangle {
	return &canvas.Rectangle{StrokeColor: ink, FillColor: color.Transparent}
}

func newMarks(t *Table) marks {
	glow := look.Gold
	glow.A = 0x48
	m := marks{
		advised:   moveMark{frame(look.Gold), frame(look.Ink), newArrow(look.Gold), 1},
		played:    moveMark{frame(look.Played), frame(look.White), newArrow(look.Played), 0.7},
		selection: frame(look.Gold), cursor: frame(look.White), cursorEdge: frame(look.Ink),
		target: &canvas.Rectangle{StrokeColor: look.Gold, FillColor: glow},
	}
	m.shadow = exactPicture(func() *image.RGBA {
		picture, _ := t.pictures.shadow()
		return picture
	})
	for i := range m.areas {
		m.areas[i] = frame(look.White)
		m.above = append(m.above, m.areas[i])
	}
	for i := range m.named {
		m.named[i] = frame(look.Named)
		m.above = append(m.above, m.named[i])
	}
	m.above = append(m.above, m.advised.edge, m.advised.source, m.played.edge, m.played.source, m.selection, m.cursorEdge, m.cursor, m.played.arrow.Raster, m.advised.arrow.Raster)
	return m
}

// weight is the width of a frame's line.
func (t *Table) weight() float32 { return min(max(2.5, t.arrangement.Card.W*0.035), 8) }

func (t *Table) outline(mark *canvas.Rectangle, shown bool, around layout.Rect, out, weight float32) {
	kit.SetVisible(mark, shown)
	if shown {
		mark.StrokeWidth, mark.CornerRadius = weight, t.arrangement.Card.W*0.07+out
		kit.Place(mark, around.Grown(out))
	}
}

func (m *marks) place(t *Table) {
	a, grip, weight := t.arrangement, t.grip, t.weight()
	t.outline(m.selection, grip.Selected.Count > 0, a.Bounds(grip.Selected).Moved(t.rise()), weight*0.8, weight)
	cursor := a.Bounds(grip.Cursor)
	if grip.Cursor.Pile == grip.Selected.Pile && grip.Selected.Count > 0 {
		cursor = cursor.Moved(t.rise())
	}
	t.outline(m.cursorEdge, grip.CursorShown, cursor, weight*1.8+1, weight+2)
	t.outline(m.cursor, grip.CursorShown, cursor, weight*1.8, weight)

	for i, area := range layout.EveryArea {
		around := a.Around(area)
		t.outline(m.areas[i], t.pointing.Areas&area != 0, around, min(weight*2.2, around.X, a.Area.Right()-around.Right()), weight*0.7)
	}
	m.placeNamed(t)
	m.played.place(t, t.pointing.Played)
	to, across := m.advised.place(t, t.pointing.Move)
	if grip.Targeting {
		to = a.Bounds(layout.Spot{Pile: grip.Target})
	}
	t.outline(m.target, across || grip.Targeting, to, weight*0.8, weight)
	m.placeShadow(t)
}

// place draws a move, or nothing for the zero move. It returns where the arrow ends, if there is one.
func (m moveMark) place(t *Table, move game.Move) (to layout.Rect, across bool) {
	a, showing := t.arrangement, move.Count > 0 && !t.grip.Dragging
	var from layout.Rect
	if showing {
		from, to = a.Ends(move)
	}
	out := t.weight() * 0.8
	if t.pointing.Played.From == t.pointing.Move.From && t.pointing.Move.Count > 0 {
		out -= t.weight() * 3 * (1 - m.size) // a smaller frame lies within a larger, so that both show around the same card
	}
	t.outline(m.edge, showing && move.From == game.Stock, from, out+1.5, t.weight()+3)
	t.outline(m.source, showing, from, out, t.weight())
	across = showing && move.From != game.Stock
	kit.SetVisible(m.arrow.Raster, across)
	if across {
		m.arrow.point(a.ArrowFor(move, m.size))
	}
	return to, across
}

func (m *marks) placeShadow(t *Table) {
	held := t.grip.Held
	lifted := held.Count > 0 && held.Pile != game.Stock
	kit.SetVisible(m.shadow, lifted)
	if lifted {
		_, margin := t.pictures.shadow()
		a := t.arrangement
		cards := a.Bounds(held)
		out := a.Card.W * float32(margin) / float32(t.pictures.pixels.X)
		stretch := out * (cards.H/a.Card.H - 1) // the picture is of one card, and its margin stretches with it
		cards.Y, cards.H = cards.Y-stretch, cards.H+2*stretch
		kit.Place(m.shadow, cards.Grown(out).Moved(t.grip.Offset))
	}
}

// inShownMove reports whether a card is one that the advised move takes, or the one that it lands on.
func (t *Table) inShownMove(c *card) bool {
	m := t.pointing.Move
	return m.Count > 0 && (t.holds(layout.Spot{Pile: m.From, Count: int(m.Count)}, c) ||
		t.holds(layout.Spot{Pile: t.arrangement.Destination(m), Count: 1}, c))
}
