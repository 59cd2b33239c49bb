package art

import (
	"image"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"harpan/game"
)

// Fan is a few cards spread as in a hand.
type Fan struct {
	// Cards are from the left, the lowest first. [game.NoCard] lies face down.
	Cards []game.Card
	Back  string
	Style Style
	// Festive adds stars.
	Festive bool
}

// Draw draws the fan as large as fits, in the middle of a picture of that size.
func (f Fan) Draw(size image.Point) *image.RGBA {
	const (
		step  = 0.11 // radians from card to card
		pivot = 4.8  // card heights from the cards' middles to the point that they turn about
	)
	pic := image.NewRGBA(image.Rectangle{Max: size})
	if pic.Rect.Empty() {
		return pic
	}
	widest := step * float64(len(f.Cards)-1) / 2
	sin, cos := math.Sincos(widest)
	// The fan's size in card heights, with room for shadows.
	across := 2*pivot*sin + sin + cos/Aspect + 0.1
	down := 0.5 + pivot*(1-cos) + (cos+sin/Aspect)/2 + 0.1
	height := min(float64(size.X)/across, float64(size.Y)/down)
	card := image.Pt(max(1, int(height/Aspect)), max(1, int(height)))
	top := point{float64(size.X) / 2, (float64(size.Y)-down*height)/2 + 0.55*height}
	if f.Festive {
		paint(pic, pic.Rect, func(p pen) { fireworks(p, heightOf(size)) })
	}
	for i, c := range f.Cards {
		angle := step*float64(i) - widest
		sin, cos := math.Sincos(angle)
		lay(pic, f.picture(c, card), top.plus(point{sin, 1 - cos}.times(pivot*height)), angle)
	}
	return pic
}

func (f Fan) picture(c game.Card, size image.Point) *image.RGBA {
	if c == game.NoCard {
		return Back(f.Back, size)
	}
	return Face(c, size, f.Style)
}

// blurShowsBelow is the height in pixels under which a turned card is worth a slower, sharper resampling.
const blurShowsBelow = 160

// lay puts a card's picture on another, turned clockwise about its middle.
func lay(pic, card *image.RGBA, middle point, radians float64) {
	half := point{float64(card.Rect.Dx()) / 2, float64(card.Rect.Dy()) / 2}
	corner := middle.minus(half)
	middle = point{math.Round(corner.x), math.Round(corner.y)}.plus(half) // an upright card stays sharp
	sin, cos := math.Sincos(radians)
	turn := f64.Aff3{cos, -sin, middle.x - cos*half.x + sin*half.y, sin, cos, middle.y - sin*half.x - cos*half.y}
	var resampler draw.Transformer = draw.ApproxBiLinear
	if card.Rect.Dy() < blurShowsBelow {
		resampler = draw.CatmullRom
	}
	resampler.Transform(pic, turn, card, card.Rect, draw.Over, nil)
}

// fireworks scatters stars to both sides of the middle of an area of that height.
func fireworks(p pen, height float64) {
	stars := [...]struct{ across, down, size float64 }{
		{0.74, 0.12, 0.06}, {0.91, 0.3, 0.1}, {0.8, 0.52, 0.045}, {0.88, 0.8, 0.07}, {0.72, 0.9, 0.04}, {0.96, 0.6, 0.035},
	}
	reach := min(48, 1.9*height)
	for i, side := range p.sides() {
		for _, s := range stars {
			down := s.down + float64(i)*(1-2*s.down)
			side.at(s.across*reach, down*height).scaled(s.size*height).fill(gold, sparkle)
		}
	}
}

// centred returns a picture of a size with another in its middle.
func centred(inner *image.RGBA, size image.Point) *image.RGBA {
	if inner.Rect.Size() == size {
		return inner
	}
	pic := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(pic, inner.Rect.Add(size.Sub(inner.Rect.Size()).Div(2)), inner, image.Point{}, draw.Src)
	return pic
}
