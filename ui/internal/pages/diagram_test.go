package pages

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
)

func TestThePicturesPilesLieApartAndAsOnTheTable(t *testing.T) {
	const width = 336
	names := []*canvas.Text{kit.Line(true), kit.Line(true), kit.Line(true), kit.Line(true)}
	for _, name := range names {
		name.Resize(fyne.NewSize(50, 18))
	}
	for _, size := range []layout.Size{{W: 360, H: 640}, {W: 640, H: 360}, {W: 1280, H: 800}} {
		for _, o := range []layout.Options{{}, {LeftHanded: true}, {StockAtBottom: true}, {StockAtBottom: true, LeftHanded: true}} {
			o.Fan = true
			table := layout.NewScreen(size, o).Table
			s := (&diagram{draw: game.DrawThree, table: func() layout.Table { return table }}).sketch(width, names)
			extent := func(p game.Pile) layout.Rect {
				return s.piles[p][0].Union(s.piles[p][min(1, len(s.piles[p])-1)]).Union(s.piles[p][len(s.piles[p])-1])
			}
			for a := range layout.Piles {
				if r := extent(a); r.X < 0 || r.Right() > width || r.Bottom() > s.height {
					t.Errorf("%v %+v: %v is outside the picture", size, o, a)
				}
				for b := range a {
					if extent(a).Overlap(extent(b)) > 0 || (table.Slot(a).X < table.Slot(b).X) != (s.piles[a][0].X < s.piles[b][0].X) {
						t.Errorf("%v %+v: %v is at %v, and %v at %v", size, o, a, extent(a), b, extent(b))
					}
				}
			}
		}
	}
}
