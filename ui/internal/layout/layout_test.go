package layout_test

import (
	"math/rand/v2"
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
	"harpan/ui/internal/layout"
)

const slack = 0.01

func contains(outer, inner layout.Rect) bool {
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

func randomSize(r *rand.Rand) layout.Size {
	long, short := 480+r.Float32()*r.Float32()*3360, 320+r.Float32()*r.Float32()*1840
	if r.IntN(2) == 0 {
		return layout.Size{W: long, H: short}
	}
	return layout.Size{W: short, H: long}
}

func randomPosition(r *rand.Rand, longest game.Position, solutions []testdeals.Solution) game.Position {
	if r.IntN(4) == 0 {
		return longest
	}
	s := solutions[r.IntN(len(solutions))]
	p := game.NewPosition(s.Deal, s.Rules(game.Vegas))
	for _, m := range s.Moves[:r.IntN(len(s.Moves))] {
		p, _ = p.Apply(m)
	}
	return p
}

func TestAnyPositionFitsAnyWindow(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	flip := func() bool { return r.IntN(2) == 0 }
	longest, solutions := testdeals.LongestColumn(t).Position(), testdeals.Sample(t)
	for range 3000 {
		size, p := randomSize(r), randomPosition(r, longest, solutions)
		o := layout.Options{LeftHanded: flip(), StockAtBottom: flip(), LargeIndex: flip(), Fan: flip(), Text: 1 + r.Float32()/2}
		if min(size.W, size.H) < 360 || max(size.W, size.H) < 640 {
			o.Text = 1
		}
		if r.IntN(5) == 0 {
			o.Panel, o.Revealed = 170, flip()
		}
		screen := layout.NewScreen(size, o)
		if fault := checkScreen(screen, size, p, o); fault != "" {
			t.Fatalf("%v with %+v: %s", size, o, fault)
		}
	}
}

func checkScreen(screen layout.Screen, size layout.Size, p game.Position, o layout.Options) string {
	a := screen.Table.Arrange(p)
	names, places := []string{"toolbar", "status", "stock's words"}, []layout.Rect{screen.Toolbar, screen.Status, a.StockWords}
	for pile := range layout.Piles {
		names, places = append(names, "pile "+pile.String()), append(places, a.Extent(pile))
		for count := 1; count <= a.Movable(pile); count++ {
			spot := layout.Spot{Pile: pile, Count: count}
			card := a.Bounds(spot)
			if hit, _ := a.Hit(layout.Point{X: card.Centre().X, Y: card.Y + a.Card.W*0.12}); hit != spot {
				return "a card of pile " + pile.String() + " cannot be hit"
			}
		}
	}
	for i, place := range places {
		if !contains(layout.RectAt(layout.Point{}, size).Grown(slack), place) {
			return names[i] + " is off the screen"
		}
		for j, other := range places[:i] {
			if place.Grown(-slack).Overlap(other) > 0 {
				return names[i] + " overlaps " + names[j]
			}
		}
	}
	inBar := float32(screen.Buttons)
	if bar := screen.Toolbar; o.Panel == 0 && min(max(bar.W, bar.H)/inBar, bar.W, bar.H) < layout.TouchSize {
		return "the buttons are too small"
	}
	return ""
}

func TestLongestColumnIsReadableOnAPhone(t *testing.T) {
	p, column := testdeals.LongestColumn(t).Position(), game.Column(6)
	for _, size := range []layout.Size{{W: 640, H: 360}, {W: 360, H: 640}, {W: 320, H: 480}} {
		for _, stockAtBottom := range []bool{false, true} {
			a := layout.NewScreen(size, layout.Options{Fan: true, StockAtBottom: stockAtBottom}).Table.Arrange(p)
			index, shows := a.IndexIn(column), a.CardAt(column, 7).Y-a.CardAt(column, 6).Y
			if rank := a.Card.W * index.Height(); shows+slack < a.Card.W*index.Tightest() || rank < min(size.W, size.H)/32 {
				t.Errorf("%v: %.1f units show of a covered card, whose rank is %.1f high", size, shows, rank)
			}
			if !contains(a.Area, a.Extent(column)) {
				t.Errorf("%v: the column %v leaves the table %v", size, a.Extent(column), a.Area)
			}
		}
	}
}

func phone(p game.Position) *layout.Arrangement {
	return layout.NewScreen(layout.Size{W: 360, H: 640}, layout.Options{Fan: true}).Table.Arrange(p)
}

func TestFaceDownCardsTakeLessRoomAndColumnsSpread(t *testing.T) {
	g, column := testdeals.LongestColumn(t), game.Column(6)
	long := phone(g.Position())
	g.Seek(g.MoveCount() / 3)
	short := phone(g.Position())
	step := func(a *layout.Arrangement, i int) float32 { return a.CardAt(column, i+1).Y - a.CardAt(column, i).Y }
	if step(long, 0) > step(long, 6)/2 || step(short, 0) > step(short, 6)/2 || step(short, 6) <= step(long, 6) {
		t.Errorf("steps: face down %v, face up %v, face up with room %v", step(long, 0), step(long, 6), step(short, 6))
	}
}

func TestNearMissPicksThePlainCard(t *testing.T) {
	a := phone(game.NewPosition(game.DealNumber(1).Deal(), game.DefaultRules()))
	last := layout.Spot{Pile: game.Column(6), Count: 1}
	card := a.Bounds(last)
	for name, test := range map[string]struct {
		at   layout.Point
		want layout.Spot
	}{
		"just under":           {layout.Point{X: card.Centre().X, Y: card.Bottom() + 10}, last},
		"just over":            {layout.Point{X: card.Centre().X, Y: card.Y - 10}, last},
		"at the screen's edge": {layout.Point{X: 360, Y: card.Centre().Y}, last},
		"far down the lane":    {layout.Point{X: card.Centre().X, Y: card.Bottom() + 90}, last},
		"a deep hidden card":   {a.Slot(last.Pile).Origin(), layout.Spot{Pile: last.Pile}},
	} {
		if got, ok := a.Hit(test.at); !ok || got != test.want {
			t.Errorf("%s: hit %+v, want %+v", name, got, test.want)
		}
	}
}

func TestMostOverlappedLegalPileTakesTheDrop(t *testing.T) {
	// The five of hearts fits on both black sixes, and not on the seven between them.
	a := phone(game.NewPosition(testdeals.WithTops(t, "5H 6C 6S 7C KD KH KS"), game.DefaultRules()))
	five := layout.Spot{Pile: game.Column(0), Count: 1}
	pitch := a.Slot(game.Column(1)).X - a.Slot(game.Column(0)).X
	for _, test := range []struct {
		columns float32
		want    string
	}{{0.02, ""}, {0.3, "12"}, {1.4, "12"}, {1.6, "13"}, {2.8, "13"}, {3.05, "14"}} {
		got := ""
		if m, meant := a.Drop(five, layout.Point{X: test.columns * pitch, Y: 10}); meant {
			got = m.String()
		}
		if got != test.want {
			t.Errorf("dropped %v columns to the right: %q, want %q", test.columns, got, test.want)
		}
	}
}

func TestAnyFoundationTakesAnAce(t *testing.T) {
	a := phone(game.NewPosition(testdeals.WithTops(t, "AH 6C 6S 7C KD KH KS"), game.DefaultRules()))
	ace := layout.Spot{Pile: game.Column(0), Count: 1}
	for s := game.Clubs; s <= game.Spades; s++ {
		if m, meant := a.Drop(ace, a.Slot(game.Foundation(s)).Origin().Sub(a.Bounds(ace).Origin())); !meant || m.String() != "1f" {
			t.Errorf("on foundation %v: %v, meant %v", s, m, meant)
		}
	}
}

func TestArrowsReachEveryPile(t *testing.T) {
	for _, size := range []layout.Size{{W: 940, H: 740}, {W: 360, H: 640}, {W: 640, H: 360}} {
		for _, o := range []layout.Options{{}, {Fan: true}, {StockAtBottom: true, Fan: true}, {StockAtBottom: true, LeftHanded: true}} {
			table := layout.NewScreen(size, o).Table
			reached, queue := map[game.Pile]bool{}, []game.Pile{game.Column(0)}
			for ; len(queue) > 0; queue = queue[1:] {
				for _, direction := range []layout.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
					if next := table.Neighbour(queue[0], direction); !reached[next] {
						reached[next], queue = true, append(queue, next)
					}
				}
			}
			if len(reached) != int(layout.Piles) {
				t.Errorf("%v with %+v: only %v are reached", size, o, reached)
			}
		}
	}
}
