package table

import (
	"image"
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"harpan/game"
	"harpan/ui/internal/art"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
)

// pose is where a card is and how far it is turned: 0 shows its back, 1 its face.
type pose struct {
	at   layout.Point
	turn float32
}

// card is the widget of one card. It flies from wherever it is to wherever the game has put it.
type card struct {
	widget.BaseWidget
	table   *Table
	id      game.Card
	picture *canvas.Raster
	veil    *canvas.Rectangle

	pile  game.Pile
	index int

	pose
	from, to pose
	start    time.Time
	duration time.Duration // zero at rest
	// depth orders the cards for drawing; landing is the depth it will have at rest.
	depth, landing int
	showsFace      bool
	// concealed puts a question mark in place of the face.
	concealed bool
	// cover is how far down the card another lies at rest, or 0. Only that many rows of the picture are painted.
	cover float32
	rows  int
	// fits is the largest index that its pile has room for, and drawnWith that of the picture on screen.
	fits, drawnWith art.Index
}

func newCard(t *Table, id game.Card) *card {
	c := &card{table: t, id: id, veil: &canvas.Rectangle{}}
	c.picture = exactPicture(func() *image.RGBA {
		t.painted = true
		whole := c.whole()
		if c.showsFace && c.rows < whole.Rect.Dy() {
			return art.Covered(whole, t.pictures.pixels, min(c.drawnWith, t.pictures.style.Index), c.rows)
		}
		return art.Top(whole, c.rows)
	})
	c.ExtendBaseWidget(c)
	return c
}

// exactPicture shows pixels as they are, and asks for them only when they are painted.
func exactPicture(get func() *image.RGBA) *canvas.Raster {
	picture := canvas.NewRaster(func(int, int) image.Image { return get() })
	picture.ScaleMode = canvas.ImageScalePixels
	return picture
}

func (c *card) showing() game.Card {
	if c.showsFace && !c.concealed {
		return c.id
	}
	return game.NoCard
}

// whole returns the side that shows, uncovered.
func (c *card) whole() *image.RGBA {
	if !c.showsFace {
		return c.table.pictures.cards[game.NoCard]()
	}
	if c.concealed {
		return c.table.pictures.unknown()
	}
	return c.table.pictures.face(c.id, c.drawnWith)
}

func (c *card) faceUp() bool { return c.to.turn == 1 }

func (c *card) moving() bool { return c.duration > 0 }

// jump puts the card at rest at once.
func (c *card) jump(to pose) { c.pose, c.to, c.duration, c.depth = to, to, 0, c.landing }

func (c *card) fly(to pose, start time.Time, duration time.Duration) {
	c.from, c.to, c.start, c.duration = c.pose, to, start, duration
}

// advance moves the card along its flight, and reports whether it is in the air.
func (c *card) advance(now time.Time) bool {
	if !c.moving() || now.Before(c.start) {
		return false
	}
	share := float32(now.Sub(c.start)) / float32(c.duration)
	if share >= 1 {
		c.jump(c.to)
		return false
	}
	left := 1 - share
	c.at = c.from.at.Towards(c.to.at, 1-left*left*left) // quick away, soft landing
	c.turn = c.from.turn + (c.to.turn-c.from.turn)*share
	return true
}

// place shows the card in its pose. A turning card narrows to its edge and widens again.
func (c *card) place() {
	const thinnest = 0.04
	box := c.table.pictureBox(c.at)
	if c.turn != 0 && c.turn != 1 {
		width := box.W * max(thinnest, float32(math.Abs(math.Cos(math.Pi*float64(c.turn)))))
		box.X, box.W = box.X+(box.W-width)/2, width
	}
	kit.Place(c, box)

	pixels, margin := c.table.pictures.pixels, art.Margin(c.table.pictures.pixels)
	all := pixels.Y + 2*margin
	rows := all
	if c.cover > 0 {
		const corner = 0.08 // of the width: the card shows past the rounded corners of its cover
		rows = min(all, margin+2+int(float32(pixels.X)*(c.cover/c.table.arrangement.Card.W+corner)))
	}
	c.picture.Resize(fyne.NewSize(box.W, box.H*float32(rows)/float32(all)))
	if face := c.turn > 0.5; face != c.showsFace || rows != c.rows || c.fits != c.drawnWith {
		c.showsFace, c.rows, c.drawnWith = face, rows, c.fits
		c.picture.Refresh()
	}
	c.placeVeil(box)
}

// placeVeil tints a revealed card, which the player could not see, and dims one outside the spotlight.
func (c *card) placeVeil(box layout.Rect) {
	t, a := c.table, c.table.arrangement
	var tint color.NRGBA
	switch {
	case a.Revealed && c.index < a.Position.FaceDown(c.pile):
		tint = color.NRGBA{R: 0x20, G: 0x38, B: 0x70, A: 0x58}
	case t.pointing.Areas != 0 && !t.pointing.Areas.Holds(c.pile) && !t.inShownMove(c) && !c.moving():
		tint = color.NRGBA{A: 0x60}
	}
	kit.SetVisible(c.veil, tint.A > 0)
	if tint.A > 0 {
		c.veil.FillColor, c.veil.CornerRadius = tint, a.Card.W*0.075
		over := layout.Rect{W: box.W, H: box.H}.Grown(-float32(art.Margin(t.pictures.pixels)) / t.scale)
		kit.Place(c.veil, over)
	}
}

// String names the side that shows, and the card's pile.
func (c *card) String() string { return cardName(c.table.say, c.showing(), c.pile) }

// CreateRenderer implements fyne.Widget.
func (c *card) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewRenderer(c, nil, func(fyne.Size) {}, c.picture, c.veil)
}
