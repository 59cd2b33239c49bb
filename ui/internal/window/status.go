package window

import (
	"time"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/text"
)

// status is the figures on the felt, over a line that names the deal.
type status struct {
	box                            *fyne.Container
	score, bank, time, moves, deal *kit.Figure
	area                           layout.Rect
}

func newStatus() *status {
	s := &status{box: kit.Arranged(fyne.Size{}, nil)}
	for _, f := range []**kit.Figure{&s.score, &s.bank, &s.time, &s.moves, &s.deal} {
		*f = kit.NewFigure("", "")
		(*f).NameInk, (*f).ValueInk = look.OnFeltMuted, look.OnFelt
		s.box.Objects = append(s.box.Objects, *f)
	}
	return s
}

func (s *status) set(say *text.Catalog, g *game.Game, bank store.Kronor, verdict string) {
	scoring := g.Rules().Scoring
	s.score.Set(say.Get("figure.score"), say.Score(g.Position().Score(), scoring))
	s.bank.Set(say.Get("figure.bank"), say.Money(int64(bank)))
	s.moves.Set(say.Get("figure.moves"), say.Number(int64(g.MoveCount())))
	deal := say.Deal(g.Deal().Number(), g.Facts)
	if verdict != "" {
		deal += text.Separator + verdict
	}
	s.deal.Set(deal, "")
	kit.SetVisible(s.score, scoring != game.NoScoring)
	kit.SetVisible(s.bank, scoring == game.Vegas)
	s.place(s.area)
}

func (s *status) setTime(say *text.Catalog, elapsed time.Duration) {
	s.time.Set(say.Get("figure.time"), text.Clock(elapsed))
}

// place sets the figures in one row, or in two where the room is tall and narrow.
func (s *status) place(area layout.Rect) {
	const rowHeight, lineHeight, widestCell = 37, 15, 110
	s.area = area
	var shown []*kit.Figure
	for _, f := range []*kit.Figure{s.score, s.bank, s.time, s.moves} {
		if f.Visible() {
			shown = append(shown, f)
		}
	}
	columns, rows := len(shown), 1
	if area.H >= 2*rowHeight+lineHeight {
		columns, rows = 2, (len(shown)+1)/2
	}
	cell := layout.Size{W: min(widestCell, area.W/float32(columns)), H: rowHeight}
	corner := area.Centre().Sub(layout.Point{X: cell.W * float32(columns), Y: float32(rows)*rowHeight + lineHeight}.Scaled(0.5))
	for i, f := range shown {
		kit.Place(f, layout.RectAt(corner.Add(layout.Point{X: cell.W * float32(i%columns), Y: rowHeight * float32(i/columns)}), cell))
	}
	kit.Place(s.deal, layout.Rect{X: area.X, Y: corner.Y + float32(rows)*rowHeight, W: area.W, H: lineHeight})
}
