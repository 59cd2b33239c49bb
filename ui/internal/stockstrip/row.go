package stockstrip

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"harpan/ui/internal/art"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/seenstock"
)

// shade darkens the cards that this pass has left behind.
var shade = color.NRGBA{A: 0x24}

const (
	fullStock = 24
	// widestCard is at the normal scale.
	widestCard = 28
)

// The gaps after a card, in widths of a card: within a draw, between two draws, and between the waste and the stock.
const (
	tightGap = 0.07
	drawGap  = 0.3
	pileGap  = 0.8
)

// cardHeight is that of a full stock's cards. They are no lower on a phone, where the rank must stay readable.
func cardHeight(width float32) float32 {
	const lowest, aspect = 33, 1.5
	return max(lowest, min(width/(fullStock+4), look.Current().Room(widestCard))*aspect)
}

func signSize(width float32) float32 { return cardHeight(width) * 0.26 }

// rowHeight is that of the cards with their signs.
func rowHeight(width float32) float32 { return 2*padding + cardHeight(width) + signSize(width) }

// places returns where the cards lie in a width. The fewer they are, the wider they get.
func places(s *seenstock.Strip, width float32) []layout.Rect {
	starts, length := make([]float32, len(s.Cards)), float32(0)
	for i, c := range s.Cards {
		starts[i] = length
		length++
		switch {
		case i == len(s.Cards)-1:
		case i == s.Drawn-1:
			length += pileGap
		case c.EndsDraw && s.Grouped():
			length += drawGap
		default:
			length += tightGap
		}
	}
	const squarest = 1.4
	w := min((width-2*padding)/length, cardHeight(width)/squarest)
	all := make([]layout.Rect, len(starts))
	for i, start := range starts {
		all[i] = layout.Rect{X: (width-length*w)/2 + start*w, Y: padding, W: w, H: cardHeight(width)}
	}
	return all
}

// signs returns what stands under a card: this pass first, and then the next.
// Where every card comes on top, only its first time is marked.
func signs(c seenstock.Card, grouped bool) (all []art.Sign) {
	if c.ThisPass {
		all = append(all, art.Pointer)
	}
	switch {
	case c.Change == seenstock.Lost:
		all = append(all, art.Cross)
	case c.Change == seenstock.Gained:
		all = append(all, art.Plus)
	case c.NextPass && (grouped || !c.ThisPass):
		all = append(all, art.Ring)
	}
	return all
}

// painter draws the row in one picture, so that every card lies on whole pixels.
type painter struct {
	picture *image.RGBA
	scale   float32
	style   art.Style
	back    string
}

func (p painter) pixels(r layout.Rect) image.Rectangle {
	whole := func(units float32) int { return int(math.Round(float64(units * p.scale))) }
	return image.Rect(whole(r.X), whole(r.Y), whole(r.Right()), whole(r.Bottom()))
}

func (p painter) fill(r layout.Rect, ink color.Color) {
	draw.Draw(p.picture, p.pixels(r), image.NewUniform(ink), image.Point{}, draw.Over)
}

func (p painter) row(s *seenstock.Strip, width float32) {
	all := places(s, width)
	for i, c := range s.Cards {
		if c.Named {
			const frame = 3
			p.fill(all[i].Grown(frame), look.Named)
		}
	}
	for i, c := range s.Cards {
		box := p.pixels(all[i])
		card := art.Miniature(c.Face, box.Size(), p.style, p.back)
		draw.Draw(p.picture, box, card, image.Point{}, draw.Over)
		if i < s.Drawn-1 && !c.Named {
			draw.DrawMask(p.picture, box, image.NewUniform(shade), image.Point{}, card, image.Point{}, draw.Over)
		}
		p.signsUnder(all[i], signs(c, s.Grouped()), signSize(width))
	}
	if s.Drawn > 0 && s.Drawn < len(all) {
		top := all[s.Drawn-1]
		p.fill(layout.Rect{X: top.Right() + top.W*pileGap/2 - 0.75, Y: 1, W: 1.5, H: top.H + 2*padding - 2}, look.White)
	}
}

func (p painter) signsUnder(card layout.Rect, all []art.Sign, side float32) {
	x := card.Centre().X - side*float32(len(all))/2
	for i, sign := range all {
		box := p.pixels(layout.Rect{X: x + side*float32(i), Y: card.Bottom() + padding, W: side, H: side})
		draw.Draw(p.picture, box, sign.Draw(min(box.Dx(), box.Dy())), image.Point{}, draw.Over)
	}
}
