package chrome

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/files/store"
	"harpan/internal/player/stats"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/layout"
	"harpan/ui/internal/look"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// Status is the figures on the felt, over a line with the rules in force.
type Status struct {
	// Box is the object to show.
	Box *fyne.Container

	score, bank, time, moves, line *kit.Figure
	spot                           *kit.Spot
	wanted                         []*kit.Figure // the most wanted first
	wordings                       []string      // of the line, the fullest first
	area                           layout.Rect
}

// NewStatus returns figures that call onTap when they are tapped.
func NewStatus(onTap func()) *Status {
	s := &Status{spot: kit.NewSpot(onTap)}
	s.Box = kit.Arranged(fyne.Size{}, nil, s.spot)
	for _, f := range []**kit.Figure{&s.score, &s.bank, &s.time, &s.moves, &s.line} {
		*f = kit.NewFigure("", "")
		(*f).NameInk, (*f).ValueInk = look.OnFeltMuted, look.OnFelt
		s.Box.Objects = append(s.Box.Objects, *f)
	}
	return s
}

// Show takes the figures of a scene.
func (s *Status) Show(say *text.Catalog, scene play.Scene, prefs store.Preferences) {
	g, scoring := scene.Game, scene.Game.Rules().Scoring
	s.spot.Name = say.Get("action.sitting")
	s.score.Set(say.ScoreName(scoring), say.Score(g.Position().Score(), scoring))
	s.bank.Set(say.Get("figure.bank"), say.Money(int64(scene.Bank)))
	s.time.Set(say.Get("figure.time"), text.Clock(g.Facts.Played))
	// Each new label makes Android rebuild the screen reader's views, which then loses its place.
	s.time.Spoken = say.Count("figure.whole_minutes", int(g.Facts.Played.Minutes()))
	s.moves.Set(say.Get("figure.moves"), say.Number(int64(g.MoveCount())))
	s.wanted = s.wanted[:0]
	want := func(f *kit.Figure, wanted bool) {
		if wanted && !scene.Aside {
			s.wanted = append(s.wanted, f)
		}
	}
	want(s.score, prefs.ShowScore && scoring != game.NoScoring)
	want(s.bank, prefs.ShowScore && scoring == game.Vegas)
	want(s.time, prefs.ShowClock)
	want(s.moves, prefs.ShowScore)
	s.wordings = wordings(say, scene)
	s.Place(s.area)
}

// wordings returns the line in ever shorter forms. The passes go first, since the stock shows them too.
func wordings(say *text.Catalog, scene play.Scene) (all []string) {
	if scene.Aside && scene.Game.Facts.Practice { // a lesson, whose player does not know the rules' names yet
		return []string{text.Capitalised(say.Get("deal.practice"))}
	}
	rules := strings.Split(say.Rules(scene.Game.Rules()), text.Separator)
	var rest []string
	switch facts := scene.Game.Facts; {
	case facts.Origin == game.DailyDeal:
		rest = strings.Split(say.DealOrRetry(0, facts, scene.Retry), text.Separator)
	case facts.Practice:
		rest = []string{say.Get("deal.practice")}
	case facts.Origin == game.WinnableDeal:
		rest = []string{say.Deals(stats.Category{Pick: stats.PickOf(facts)})}
	}
	if scene.Task != "" {
		rest = append(rest, scene.Task)
	}
	if scene.ToBeat != "" {
		rest = append(rest, scene.ToBeat)
	}
	if scene.Verdict != "" {
		rest = append(rest, scene.Verdict)
	}
	for _, parts := range [][]string{slices.Concat(rules, rest), slices.Concat(rules[:2], rest), slices.Concat(rules[1:2], rest), rest, rest[max(0, len(rest)-1):], rules[1:2]} {
		all = append(all, text.Capitalised(strings.Join(parts, text.Separator)))
	}
	return all
}

// Place sets the figures in one row, or in two where the room is tall. What has no room is left out, never cut.
func (s *Status) Place(area layout.Rect) {
	s.area = area
	kit.SetVisible(s.Box, area.W > 0)
	if area.W <= 0 {
		return
	}
	kit.Place(s.spot, area)
	rowHeight := s.moves.Need().H
	rows := [][]*kit.Figure{s.wanted}
	if len(s.wanted) > 2 && area.H >= 2*rowHeight+s.line.Need().H {
		rows = [][]*kit.Figure{s.wanted[:2], s.wanted[2:]}
	} else if len(s.wanted) == 0 {
		rows = nil
	}
	figures := rowHeight * float32(len(rows))
	line := s.fitLine(layout.Size{W: area.W, H: area.H - figures})
	area.Y += (area.H - figures - line) / 2
	var shown []*kit.Figure
	for _, row := range rows {
		shown = append(shown, placeRow(row, layout.Rect{X: area.X, Y: area.Y, W: area.W, H: rowHeight})...)
		area.Y += rowHeight
	}
	for _, f := range []*kit.Figure{s.score, s.bank, s.time, s.moves} {
		kit.SetVisible(f, slices.Contains(shown, f))
	}
	kit.Place(s.line, layout.Rect{X: area.X, Y: area.Y, W: area.W, H: line})
}

// fitLine gives the line its fullest wording that has room, and returns its height.
func (s *Status) fitLine(room layout.Size) (height float32) {
	for _, words := range s.wordings {
		height = kit.HeightFor(kit.Caption(words), room.W)
		if height <= max(room.H, s.line.Need().H)+0.5 {
			s.line.Set(words, "")
			break
		}
	}
	return height
}

// placeRow returns the figures that had room.
func placeRow(row []*kit.Figure, area layout.Rect) []*kit.Figure {
	for ; len(row) > 0; row = row[:len(row)-1] {
		var needs []float32
		for _, f := range row {
			needs = append(needs, f.Need().W+kit.Close)
		}
		width := min(area.W, look.Current().Words(110)*float32(len(row)))
		if widths, fit := kit.Share(width, needs); fit {
			x := area.Centre().X - width/2
			for i, f := range row {
				kit.Place(f, layout.Rect{X: x, Y: area.Y, W: widths[i], H: area.H})
				x += widths[i]
			}
			break
		}
	}
	return row
}
