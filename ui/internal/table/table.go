// Package table shows a position: a widget for each pile and card, and the
// animation between one position and the next. The game changes first and the
// picture follows, so nothing here can hold up or alter the play.
package table

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/ui/internal/art"
	"harpan/ui/internal/gesture"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/text"
)

// Look is the player's choices for the table.
type Look struct {
	Back       string
	FourColour bool
	// Pace multiplies the time that every animation takes; 0 turns them off.
	Pace float32
}

// Table is the cards and piles on screen.
type Table struct {
	// Box holds the widgets. It is a plain container, since Fyne's screen
	// reader support does not look inside widgets.
	Box *fyne.Container

	loop        loop.Loop
	say         *text.Catalog
	look        Look
	scale       float32 // pixels to a unit
	arrangement *layout.Arrangement
	grip        gesture.Grip
	pointing    layout.Pointing
	concealed   []game.Card

	cards  []*card // in drawing order
	piles  [layout.Piles]*pile
	stock  *stockWords
	marks  marks
	spoken spoken

	pictures *pictures
	wanted   design
	painted  bool
	drawing  loop.Job

	stopFrames func() // nil while nothing moves
	cascade    *cascade
}

// New returns a table that shows nothing until it is fitted.
func New(l loop.Loop, p game.Position) *Table {
	t := &Table{
		Box: kit.Arranged(fyne.Size{}, nil), loop: l,
		arrangement: layout.Table{}.Arrange(p), stock: newStockWords(),
	}
	t.marks, t.spoken.box = newMarks(t), kit.Arranged(fyne.Size{}, nil)
	for id := range layout.Piles {
		t.piles[id] = newPile(t, id)
	}
	for _, id := range deck() {
		t.cards = append(t.cards, newCard(t, id))
	}
	return t
}

// Fit sets the table's measures, language and look. If the measures change, cards get to their places by a motion.
func (t *Table) Fit(measures layout.Table, how Motion, scale float32, say *text.Catalog, look Look) {
	t.scale, t.say, t.look = scale, say, look
	if measures != t.arrangement.Table {
		t.arrangement = measures.Arrange(t.arrangement.Position)
		t.aim(how)
		t.stack()
	}
	t.redesign(design{
		pixels: image.Pt(max(1, int(measures.Card.W*scale)), max(1, int(measures.Card.H*scale))),
		style:  art.Style{Letters: say.Letters(), FourColour: look.FourColour, Index: measures.Index},
		back:   look.Back,
	})
	t.place()
}

// Arrangement returns the position shown and where its cards belong.
func (t *Table) Arrangement() *layout.Arrangement { return t.arrangement }

// Show sends the cards to their places in a position, with nothing held or pointed out.
func (t *Table) Show(p game.Position, how Motion) {
	t.endCascade()
	t.grip, t.pointing = gesture.Grip{}, layout.Pointing{}
	t.arrangement = t.arrangement.Arrange(p)
	t.aim(how)
	t.place()
}

// SetGrip shows what the player is holding and pointing at.
func (t *Table) SetGrip(g gesture.Grip) {
	if g != t.grip {
		t.grip = g
		t.aim(Glide)
		t.place()
	}
}

// PointAt shows what the words on the table are about, until the next position.
func (t *Table) PointAt(p layout.Pointing) {
	t.pointing = p
	t.place()
}

func (t *Table) holds(s layout.Spot, c *card) bool {
	return s.Count > 0 && s.Holds(c.pile, c.index, t.arrangement.Position.Len(c.pile))
}

// rise is how far a selected card lifts.
func (t *Table) rise() layout.Point { return layout.Point{Y: -t.arrangement.Card.W * 0.04} }

// pictureBox returns the rectangle for a card's picture, shadow included, on whole pixels.
func (t *Table) pictureBox(at layout.Point) layout.Rect {
	pixels := t.pictures.pixels
	margin := float32(art.Margin(pixels))
	unitsX := float32(t.wanted.pixels.X) / float32(pixels.X) / t.scale
	unitsY := float32(t.wanted.pixels.Y) / float32(pixels.Y) / t.scale
	// Fyne rounds each edge apart; just off the grid, both round the same way wherever the table lies.
	const offGrid = 0.13
	snap := func(units float32) float32 { return (float32(math.Round(float64(units*t.scale))) + offGrid) / t.scale }
	return layout.Rect{
		X: snap(at.X - margin*unitsX), Y: snap(at.Y - margin*unitsY),
		W: (float32(pixels.X) + 2*margin) * unitsX, H: (float32(pixels.Y) + 2*margin) * unitsY,
	}
}

// place brings every widget in line with the table's state.
func (t *Table) place() {
	if t.pictures == nil {
		return
	}
	for _, p := range t.piles {
		p.place()
	}
	t.stock.place(t)
	t.marks.place(t)
	t.spoken.update(telling{t.arrangement, t.grip.Selected, t.say, t})
	t.frame()
}
