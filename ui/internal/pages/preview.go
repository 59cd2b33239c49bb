package pages

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"harpan/game"
	"harpan/ui/internal/art"
)

// preview shows a back and a card of each suit, as the preferences have them.
func (f form) preview() *canvas.Raster {
	faces := []game.Card{
		game.NewCard(game.King, game.Spades), game.NewCard(game.Queen, game.Hearts),
		game.NewCard(game.Jack, game.Clubs), game.NewCard(10, game.Diamonds),
	}
	preview := canvas.NewRaster(func(w, h int) image.Image {
		p := f.prefs()
		picture := image.NewRGBA(image.Rect(0, 0, w, h))
		width := max(1, min(w*2/11, int(float64(h)*0.84/art.Aspect)))
		size := image.Pt(width, int(float64(width)*art.Aspect))
		cards := []*image.RGBA{art.Back(string(p.Back), size)}
		for _, c := range faces {
			cards = append(cards, art.Face(c, size, art.Style{Letters: f.Say.Letters(), FourColour: p.FourColour, Index: f.Table().Index}))
		}
		gap, margin := (w-len(cards)*width)/(len(cards)+1), art.Margin(size)
		for i, card := range cards {
			at := image.Pt(gap+i*(width+gap)-margin, (h-size.Y)/2-margin)
			draw.Draw(picture, card.Rect.Add(at), card, image.Point{}, draw.Over)
		}
		return picture
	})
	preview.ScaleMode = canvas.ImageScalePixels
	preview.SetMinSize(fyne.NewSize(0, 112))
	return preview
}
