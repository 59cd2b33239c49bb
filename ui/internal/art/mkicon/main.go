// Command mkicon writes Harpan's icon as a PNG file.
//
//	go run ./ui/internal/art/mkicon OUT SIZE [LAYER]
//
// LAYER asks for one of the layers of Android's adaptive icon: background, foreground or monochrome.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"strconv"

	"harpan/ui/internal/art"
)

const (
	largest = 4096
	// From this size up, 256 colours look the same as all of them, in a much smaller file.
	smallestPaletted = 512
)

var layers = map[string]func(px int) *image.RGBA{
	"background": art.IconBackground, "foreground": art.IconForeground, "monochrome": art.IconMonochrome,
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "mkicon:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	picture := art.Icon
	if len(args) == 3 {
		picture = layers[args[2]]
	}
	if len(args) < 2 || len(args) > 3 || picture == nil {
		return errors.New("usage: mkicon OUT SIZE [background|foreground|monochrome]")
	}
	size, err := strconv.Atoi(args[1])
	if err != nil || size < 1 || size > largest {
		return fmt.Errorf("the size must be from 1 to %d pixels, not %q", largest, args[1])
	}
	var icon image.Image = picture(size)
	if size >= smallestPaletted {
		icon = paletted(icon)
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, icon); err != nil {
		return err
	}
	return os.WriteFile(args[0], file.Bytes(), 0o644)
}

// paletted redraws pic in its 256 commonest colours.
func paletted(pic image.Image) *image.Paletted {
	var palette color.Palette
	uses, bounds := map[color.Color]int{}, pic.Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			c := pic.At(x, y)
			uses[c]++
			if uses[c] == 1 {
				palette = append(palette, c)
			}
		}
	}
	slices.SortStableFunc(palette, func(a, b color.Color) int { return uses[b] - uses[a] })
	out := image.NewPaletted(bounds, palette[:min(256, len(palette))])
	draw.Draw(out, bounds, pic, bounds.Min, draw.Src)
	return out
}
