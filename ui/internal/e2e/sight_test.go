//go:build e2e

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"harpan/game"
	"harpan/internal/engine/shortcuts"
	"harpan/internal/files/store"
	"harpan/ui/internal/art"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
)

func (w *window) screen() layout.Screen {
	scale := w.home.build.scale
	size := layout.Size{W: float32(w.content.Dx()) / scale, H: float32(w.content.Dy()) / scale}
	return layout.NewScreen(size, layout.Options{Fan: w.game.Rules().Draw == game.DrawThree, StockAtBottom: w.home.build == mobile})
}

// finishWidth is about that of the offer to finish, in English.
const finishWidth = 290

// arrangement allows for the offer to finish, a note of one line that long columns close up over.
func (w *window) arrangement() *layout.Arrangement {
	p, needs := w.game.Position(), layout.Needs{}
	if shortcuts.Finish(p) != nil {
		needs.Note = func(widest float32) layout.Size { return layout.Size{W: min(widest, finishWidth), H: layout.TouchSize} }
	}
	return w.screen().MakeRoom(p, needs).Table.Arrange(p)
}

func (w *window) pixel(p layout.Point) image.Point {
	p = p.Scaled(w.home.build.scale)
	return w.content.Min.Add(image.Pt(int(p.X+0.5), int(p.Y+0.5)))
}

func (w *window) pixels(r layout.Rect) image.Rectangle {
	return image.Rectangle{w.pixel(r.Origin()), w.pixel(layout.Point{X: r.Right(), Y: r.Bottom()})}
}

// awaitTable measures the window, and waits until the cards lie where the layout has them.
func (w *window) awaitTable() {
	w.t.Helper()
	await(w.t, func() error {
		picture := w.capture(w.frame())
		w.content = picture.Rect
		a := w.arrangement()
		for i := range game.Columns {
			column := game.Column(i)
			if a.Position.Len(column) > 0 && !w.showsFace(picture, a.Bounds(layout.Spot{Pile: column})) {
				return fmt.Errorf("the top card of column %v is not in its place in %v", column, w.content)
			}
		}
		return nil
	})
}

// isFelt allows for the shade towards the table's edges.
func isFelt(c color.Color) bool {
	felt := art.Felt(string(store.DefaultPreferences().Felt))
	return slices.ContainsFunc([]float32{1, 0.85, 0.7}, func(light float32) bool {
		dim := func(channel uint8) uint8 { return uint8(float32(channel) * light) }
		return near(c, color.RGBA{dim(felt.R), dim(felt.G), dim(felt.B), felt.A}, 10)
	})
}

// showsFace reports whether a place's rim is off the felt and, whatever the picture, largely paper.
func (w *window) showsFace(picture *image.RGBA, card layout.Rect) bool {
	place := w.pixels(card.Grown(-max(1.5, card.W*0.02)))
	var rim []color.Color
	for x := place.Min.X; x < place.Max.X; x++ {
		rim = append(rim, picture.At(x, place.Min.Y), picture.At(x, place.Max.Y-1))
	}
	for y := place.Min.Y; y < place.Max.Y; y++ {
		rim = append(rim, picture.At(place.Min.X, y), picture.At(place.Max.X-1, y))
	}
	var felt, paper int
	for _, c := range rim {
		if isFelt(c) {
			felt++
		} else if near(c, color.White, 48) {
			paper++
		}
	}
	return felt < len(rim)/10 && paper > len(rim)/3
}

// awaitShownMove waits for the gold frame of a move that is pointed out. It
// looks at the upper half, where a move begins and no button or panel lies.
func (w *window) awaitShownMove() {
	w.t.Helper()
	part := w.content
	part.Max.Y -= part.Dy() / 2
	await(w.t, func() error {
		picture, gold := w.capture(part), 0
		for pixel := range slices.Chunk(picture.Pix, 4) {
			if near(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}, look.Gold, 1) {
				gold++
			}
		}
		if gold < w.pixels(w.arrangement().Slot(game.Stock)).Dx() {
			return errors.New("no move is pointed out")
		}
		return nil
	})
}

// tableAtRest returns the table once it has stayed the same through two ticks of the
// game's clock, which prove that frames were drawn however slow the machine is.
func (w *window) tableAtRest() (table *image.RGBA) {
	w.t.Helper()
	area, status := w.pixels(w.screen().Table.Area), w.pixels(w.screen().Status)
	table = w.capture(area)
	figures, ticks := w.capture(status), 0
	await(w.t, func() error {
		if now := w.capture(status); !same(now, figures) {
			figures, ticks = now, ticks+1
		}
		if now := w.capture(area); !same(now, table) {
			table, ticks = now, 0
		}
		if ticks <= 2 { // the first change may be the last move's own
			return errors.New("the table still moves, or the clock stands still")
		}
		return nil
	})
	return table
}

func same(a, b *image.RGBA) bool { return a.Rect.Size() == b.Rect.Size() && bytes.Equal(a.Pix, b.Pix) }

// blank reports whether a picture is all of one colour.
func blank(picture *image.RGBA) bool {
	return len(picture.Pix) == 0 || bytes.Equal(picture.Pix[4:], picture.Pix[:len(picture.Pix)-4])
}

// near reports whether no channel differs by more than a tolerance, of 255.
func near(a, b color.Color, tolerance uint32) bool {
	apart := func(x, y uint32) uint32 { return (max(x, y) - min(x, y)) >> 8 }
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	return max(apart(ar, br), apart(ag, bg), apart(ab, bb)) <= tolerance
}
