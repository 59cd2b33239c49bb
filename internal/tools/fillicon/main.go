// Command fillicon spreads an icon's background into its transparent corners.
// Apple's systems round an icon themselves, and iOS shows transparency as black.
//
//	go run ./internal/tools/fillicon <rounded.png >square.png
package main

import (
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	icon, err := png.Decode(os.Stdin)
	if err != nil {
		log.Fatal("fillicon: ", err)
	}
	bounds := icon.Bounds()
	justInsideTop := icon.At(bounds.Dx()/2, bounds.Dy()/16)
	filled := image.NewRGBA(bounds)
	draw.Draw(filled, bounds, image.NewUniform(justInsideTop), image.Point{}, draw.Src)
	draw.Draw(filled, bounds, icon, bounds.Min, draw.Over)
	if err := png.Encode(os.Stdout, filled); err != nil {
		log.Fatal("fillicon: ", err)
	}
}
