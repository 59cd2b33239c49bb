package art

import (
	"fmt"
	"image"
	"testing"
	"time"

	"harpan/game"
)

type drawer interface{ Draw(image.Point) *image.RGBA }

func ornaments() []drawer {
	all := []drawer{
		Trophy{time.May, 0, 20}, Trophy{time.May, 1, 20}, Trophy{time.May, 19, 20},
		NumberCard{Number: 24, Finish: Plain, CardsUp: 30}, NumberCard{Number: 24, Finish: Golden, BareFoot: true}, NumberCard{Number: 7},
		Fan{Cards: []game.Card{game.NoCard}}, Fan{Cards: deck()[:5]}, Fan{Cards: deck()[:5], Festive: true},
	}
	for month := time.January; month <= time.December; month++ {
		all = append(all, Trophy{month, 20, 20})
	}
	for finish := Faint; finish <= Golden; finish++ {
		all = append(all, NumberCard{Number: 24, Finish: finish})
	}
	return all
}

func TestOrnamentsFillAnySize(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {3, 40}, {61, 60}, {200, 9}} {
		for _, o := range ornaments() {
			if got := o.Draw(size).Rect; got != (image.Rectangle{Max: size}) {
				t.Errorf("%+v at %v measures %v", o, size, got)
			}
		}
	}
}

func TestOrnamentsDifferAndAreNotCutOff(t *testing.T) {
	size, seen := image.Pt(120, 120), map[string]drawer{}
	for _, o := range ornaments() {
		pic := o.Draw(size)
		if twin, same := seen[string(pic.Pix)]; same {
			t.Errorf("%+v looks like %+v", o, twin)
		}
		seen[string(pic.Pix)] = o
		if fan, isFan := o.(Fan); isFan && fan.Festive {
			continue // its stars may reach the edge
		}
		if at := inkOnBorder(pic); at != "" {
			t.Errorf("%+v is cut off at %s", o, at)
		}
	}
}

func inkOnBorder(pic *image.RGBA) string {
	for y := range pic.Rect.Dy() {
		for x := range pic.Rect.Dx() {
			if !image.Pt(x, y).In(pic.Rect.Inset(1)) && pic.RGBAAt(x, y).A > 64 {
				return fmt.Sprint(x, y)
			}
		}
	}
	return ""
}
