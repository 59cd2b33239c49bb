package art

import (
	"image"
	"strconv"

	"harpan/game"
)

// Finish is how a number card looks.
type Finish uint8

// The finishes.
const (
	Faint    Finish = iota // only the number, on the felt
	Vacant                 // an empty place
	FaceDown               // a back
	Plain                  // a face of paper
	Golden                 // the face of a win
)

// NumberCard is a small card with one number, such as a day in the calendar.
type NumberCard struct {
	Number int
	Finish Finish
	// Back names the design of a card that lies face down.
	Back string
	// CardsUp is shown as a bar on the foot of a plain face.
	CardsUp int
	// BareFoot leaves the lower half of a face free for words.
	BareFoot bool
}

// Draw draws the card so that it fills a picture of that size, with its shadow inside.
func (c NumberCard) Draw(size image.Point) *image.RGBA {
	margin := Margin(size)
	card := size.Sub(image.Pt(2*margin, 2*margin))
	var pic *image.RGBA
	switch c.Finish {
	case FaceDown:
		pic = Back(c.Back, card)
	case Plain:
		pic = printCard(card, c.plain)
	case Golden:
		pic = printCard(card, c.golden)
	case Faint, Vacant:
		pic, _ = sheet(card)
	}
	paint(pic, pic.Rect.Inset(Margin(card)), func(p pen) { c.number(p, heightOf(card)) })
	return centred(pic, size)
}

// DrawUpright draws the card in a card's shape, in the middle of a picture that may be wider.
func (c NumberCard) DrawUpright(size image.Point) *image.RGBA {
	const shape = 1.25
	return centred(c.Draw(image.Pt(min(size.X, int(float64(size.Y)/shape)), size.Y)), size)
}

// numberHeight returns the height of the number on a card of a height.
func numberHeight(card float64) float64 { return min(40, 0.3*card) }

func (c NumberCard) number(p pen, height float64) {
	tall, text := numberHeight(height), strconv.Itoa(c.Number)
	middle, top := p.at(0, height/2), p.at(0, height/4-tall*0.38)
	switch c.Finish {
	case Faint:
		middle.at(0, -tall/2).write(faded(white, 0.35), text, tall, 70)
	case Vacant:
		middle.flood(faded(black, 0.16), middle.box(point{50, height / 2}, cornerRadius))
		middle.follow(faded(white, 0.3), p.whole(1.6), middle.box(point{49, height/2 - 1}, cornerRadius))
		middle.at(0, -tall/2).write(faded(white, 0.92), text, tall, 70)
	case FaceDown:
		middle.dot(gold, 0, 0, tall*1.08)
		middle.dot(paper, 0, 0, tall)
		middle.at(0, -tall/2).write(soot, text, tall, tall*1.45)
	case Plain:
		top.write(soot, text, tall, 70)
	case Golden:
		top.write(falu, text, tall, 60)
	}
}

func (c NumberCard) plain(p pen, height float64) {
	if c.BareFoot {
		return
	}
	const reach = 34
	foot := p.at(0, height*0.73)
	bar := foot.ground(rgb(0xDDD5C3), foot.box(point{reach, 6}, 6))
	bar.flood(pine, bar.at(-reach, 0).box(point{2 * reach * float64(c.CardsUp) / game.DeckSize, 6}, 0))
}

func (c NumberCard) golden(p pen, height float64) {
	middle := p.at(0, height/2)
	field := middle.ground(rgb(0xF3C455), middle.box(point{50, height / 2}, 0))
	for ray := range field.around(12) {
		ray.fill(rgb(0xFBDE8E), "M0,0 -15,-110 15,-110")
	}
	for _, side := range p.sides() {
		side.at(39, 12).scaled(7.5).fill(falu, sparkle)
	}
	if !c.BareFoot {
		p.at(0, height*0.73).rose(falu, min(20, height*0.18))
	}
}
