// Package art draws Harpan's cards, empty places and icon from paths, at an exact pixel size.
// Every function is safe for concurrent use and returns a new picture; keeping them is up to the caller.
package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// Aspect is a card's ideal height ÷ width. Cards are drawn well from 1.25 to 1.55.
const Aspect = 1.4

// cornerRadius is in hundredths of the card's width, as all lengths on a card are.
const cornerRadius = 7.5

// Margin is the number of pixels that a picture of a card or slot has beyond size, on each
// of its four sides. It holds the card's shadow.
func Margin(size image.Point) int { return max(2, (size.X+15)/30) }

// sheet makes an empty picture for a card of the given size, and says where in it the card lies.
func sheet(size image.Point) (pic *image.RGBA, card image.Rectangle) {
	margin := Margin(size)
	card = image.Rect(0, 0, max(size.X, 0), max(size.Y, 0)).Add(image.Pt(margin, margin))
	return image.NewRGBA(card.Inset(-margin)), card
}

func heightOf(size image.Point) float64 { return 100 * float64(size.Y) / float64(size.X) }

// printCard draws a design on paper, and then cuts the card out.
func printCard(size image.Point, design func(p pen, height float64)) *image.RGBA {
	pic, card := sheet(size)
	draw.Draw(pic, card, image.NewUniform(paper), image.Point{}, draw.Src)
	paint(pic, card, func(p pen) {
		design(p, heightOf(size))
		cutOut(pic, card)
	})
	return pic
}

// cutOut rounds the card's corners, and gives it a hairline edge and a shadow.
func cutOut(pic *image.RGBA, card image.Rectangle) {
	radius := cornerRadius * float64(card.Dx()) / 100
	margin := float64(card.Min.X)
	hairline := max(0.8, float64(card.Dx())/260)
	drop := margin / 5
	corner, side := int(radius)+2, int(hairline)+1
	for y := range pic.Rect.Dy() {
		inset := side
		if y < card.Min.Y+corner || y >= card.Max.Y-corner {
			inset = corner
		}
		plain := y >= card.Min.Y+side && y < card.Max.Y-side
		for x := 0; x < pic.Rect.Dx(); x++ {
			if plain && x == card.Min.X+inset {
				x = max(x, card.Max.X-inset)
			}
			centre := point{float64(x) + 0.5, float64(y) + 0.5}
			beyond := distanceBeyond(card, radius, centre)
			fade := 1 - clamp(distanceBeyond(card, radius, centre.minus(point{0, drop}))/(margin-drop))
			face := pic.RGBAAt(x, y)
			if face.A == 0 {
				face = color.RGBA(paper)
			}
			pixel := pic.Pix[pic.PixOffset(x, y):][:4]
			copy(pixel, []uint8{0, 0, 0, level(0.34 * fade * fade)})
			covered := clamp(0.5 - beyond)
			rim := covered - clamp(0.5-beyond-hairline)
			over(pixel, color.NRGBA(face), level(covered))
			over(pixel, cardEdge, level(rim))
		}
	}
}

// distanceBeyond is how far p lies outside a box with round corners; it is negative inside.
func distanceBeyond(box image.Rectangle, radius float64, p point) float64 {
	x := math.Abs(p.x-float64(box.Min.X+box.Max.X)/2) - float64(box.Dx())/2 + radius
	y := math.Abs(p.y-float64(box.Min.Y+box.Max.Y)/2) - float64(box.Dy())/2 + radius
	if x > 0 && y > 0 {
		return point{x, y}.length() - radius
	}
	return max(x, y) - radius
}

func clamp(share float64) float64 { return min(max(share, 0), 1) }
func level(share float64) uint8   { return uint8(255*share + 0.5) }

// LiftShadow draws the wide, soft shadow of a lifted card. Like a card's picture it
// measures size plus a margin on each side, but its margin is its own.
func LiftShadow(size image.Point) (pic *image.RGBA, margin int) {
	margin = max(4, size.X/7)
	card := image.Rect(0, 0, max(size.X, 0), max(size.Y, 0)).Add(image.Pt(margin, margin))
	pic = image.NewRGBA(card.Inset(-margin))
	blur := float64(margin)
	for y := range pic.Rect.Dy() {
		for x := range pic.Rect.Dx() {
			depth := clamp((blur - distanceBeyond(card, blur, point{float64(x) + 0.5, float64(y) + 0.5})) / (2 * blur))
			pic.Pix[pic.PixOffset(x, y)+3] = level(0.42 * depth * depth * (3 - 2*depth))
		}
	}
	return pic, margin
}
