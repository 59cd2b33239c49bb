package layout_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
	"harpan/ui/internal/layout"
)

var usualSizes = []layout.Size{{W: 360, H: 640}, {W: 390, H: 844}, {W: 640, H: 360}, {W: 844, H: 390}, {W: 1280, H: 800}, {W: 1900, H: 1300}}

// sentence stands in for a note of so many letters, perhaps over a row of buttons.
func sentence(letters int, buttons bool, text float32) layout.Fit {
	const letter, line, padding = 7.6, 22, 24
	return func(widest float32) layout.Size {
		length := float32(letters) * letter * text
		size := layout.Size{W: min(widest, length+padding*text), H: 12}
		size.H += line * text * float32(math.Ceil(float64(length/(widest-padding*text))))
		if buttons {
			size.H += 38 * text
		}
		return size
	}
}

func strip(widest float32) layout.Size {
	if widest < 500 {
		return layout.Size{W: widest, H: 90}
	}
	return layout.Size{W: widest, H: 65}
}

// hiddenBy names what a place hides of all that must stay in sight.
func hiddenBy(place layout.Rect, a *layout.Arrangement) string {
	place = place.Grown(-slack)
	for p := range layout.Piles {
		if !p.IsColumn() && place.Overlap(a.Extent(p)) > 0 {
			return "pile " + p.String()
		}
		for i := range a.Position.Len(p) {
			if index := a.RankAt(p, i); place.Overlap(layout.Rect{X: index.X, Y: index.Y, W: a.Card.W, H: index.H}) > 0 {
				return "a rank in pile " + p.String()
			}
		}
	}
	if place.Overlap(a.StockWords) > 0 {
		return "the stock's words"
	}
	return ""
}

func TestNotesAndTheStripHideNoRankAnywhere(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	flip := func() bool { return r.IntN(2) == 0 }
	longest, solutions := testdeals.LongestColumn(t).Position(), testdeals.Sample(t)
	for range 2000 {
		size, p := usualSizes[r.IntN(len(usualSizes))], randomPosition(r, longest, solutions)
		o := layout.Options{LeftHanded: flip(), StockAtBottom: flip(), LargeIndex: flip(), Fan: flip(), Text: 1 + r.Float32()/2}
		if flip() {
			size, o.Text = randomSize(r), 1
		}
		needs := layout.Needs{Note: sentence(10+r.IntN(220), flip(), o.Text)}
		if r.IntN(3) == 0 {
			needs.Strip = strip
		}
		if r.IntN(5) == 0 && min(size.W, size.H) >= 360 {
			o.Panel, o.Revealed, needs.Note = 200, flip(), nil
		}
		screen := layout.NewScreen(size, o).MakeRoom(p, needs)
		a, places := screen.Table.Arrange(p), []layout.Rect{screen.Note, screen.Strip}
		if made, remark, found := screen.FreeRoom(p, sentence(10+r.IntN(50), false, o.Text)); found {
			places = append(places, remark)
			if made.Table != screen.Table {
				t.Fatalf("%v with %+v: a remark moved the cards", size, o)
			}
		}
		if fault := checkScreen(screen, size, p, o); fault != "" || (screen.Note.H > 0) != (needs.Note != nil) || (screen.Strip.H > 0) != (needs.Strip != nil) {
			t.Fatalf("%v with %+v, note %v, strip %v: %s", size, o, screen.Note, screen.Strip, fault)
		}
		for i, place := range places {
			if hidden := hiddenBy(place, a); hidden != "" || !contains(layout.RectAt(layout.Point{}, size), place) {
				t.Fatalf("%v with %+v: %v is off the screen or hides %s", size, o, place, hidden)
			}
			if place.Grown(-slack).Overlap(places[(i+1)%len(places)]) > 0 {
				t.Fatalf("%v with %+v: %v overlap", size, o, places)
			}
		}
	}
}

func TestTheLongestColumnStaysReadableBesideAHint(t *testing.T) {
	p, column := testdeals.LongestColumn(t).Position(), game.Column(6)
	for _, size := range []layout.Size{{W: 360, H: 640}, {W: 640, H: 360}} {
		for o := range everyChoice {
			hint := sentence(100, true, o.Text)
			screen := layout.NewScreen(size, o).MakeRoom(p, layout.Needs{Note: hint})
			a := screen.Table.Arrange(p)
			index, shows := a.IndexIn(column), a.CardAt(column, 7).Y-a.CardAt(column, 6).Y
			if rank := a.Card.W * index.Height(); shows < a.Card.W*(index.Tightest()-0.002) || rank < size.W*size.H/(640*32) {
				t.Errorf("%v with %+v: %.1f units show of a covered card, whose rank is %.1f high", size, o, shows, rank)
			}
			if need := hint(screen.Note.W); need.H > screen.Note.H+slack {
				t.Errorf("%v with %+v: a note of %v gets %v", size, o, need, screen.Note)
			}
		}
	}
}

func TestClosingUpOverANoteKeepsTheSizeOfUncoveredRanks(t *testing.T) {
	p := game.NewPosition(game.DealNumber(1).Deal(), game.DefaultRules())
	for letters := 20; letters < 200; letters += 10 {
		a := layout.NewScreen(usualSizes[0], layout.Options{StockAtBottom: true, Text: 1.5}).MakeRoom(p, layout.Needs{Note: sentence(letters, true, 1.5)}).Table.Arrange(p)
		if index := a.IndexIn(game.Column(6)); index != a.Index {
			t.Errorf("under %d letters the index is %d of %d", letters, index, a.Index)
		}
	}
}

func TestAnOrdinaryNoteMovesNoPile(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	longest, solutions := testdeals.LongestColumn(t).Position(), testdeals.Sample(t)
	for range 500 {
		size, p := usualSizes[r.IntN(len(usualSizes))], randomPosition(r, longest, solutions)
		plain := layout.NewScreen(size, layout.Options{StockAtBottom: true, Fan: true})
		if made := plain.MakeRoom(p, layout.Needs{Note: sentence(70, true, 1)}); p != longest && !made.Table.SamePiles(plain.Table) {
			t.Fatalf("%v: a hint made the table yield to step %d", size, made.Given.Yield)
		}
		largest := layout.NewScreen(size, layout.Options{StockAtBottom: true, Fan: true, Text: 1.5})
		if _, _, found := largest.FreeRoom(p, sentence(45, false, 1.5)); !found {
			t.Fatalf("%v: a refusal has no free room", size)
		}
	}
}

func TestTheTableKeepsStillThroughASeriesOfNotes(t *testing.T) {
	p := testdeals.LongestColumn(t).Position()
	plain := layout.NewScreen(usualSizes[0], layout.Options{StockAtBottom: true, Text: 1.5})
	long := plain.MakeRoom(p, layout.Needs{Note: sentence(130, true, 1.5)})
	short := plain.MakeRoom(p, layout.Needs{Note: sentence(20, true, 1.5), AtLeast: long.Given})
	if long.Table.SamePiles(plain.Table) || short.Table != long.Table || math.Abs(float64(short.Note.Bottom()-long.Note.Bottom())) > slack {
		t.Errorf("the notes are at %v and %v, over cards of %v and %v", long.Note, short.Note, long.Table.Card, short.Table.Card)
	}
}

func TestAnArrowKeepsOffTheRanksThatItJoins(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	longest, solutions := testdeals.LongestColumn(t).Position(), testdeals.Sample(t)
	for range 300 {
		size, p := usualSizes[r.IntN(len(usualSizes))], randomPosition(r, longest, solutions)
		o := layout.Options{StockAtBottom: r.IntN(2) == 0, LeftHanded: r.IntN(2) == 0, LargeIndex: r.IntN(2) == 0, Fan: true}
		a := layout.NewScreen(size, o).MakeRoom(p, layout.Needs{Note: sentence(70, true, 1)}).Table.Arrange(p)
		for _, m := range p.LegalMoves() {
			if m.From == game.Stock {
				continue
			}
			arrow, to := a.ArrowFor(m, 1), a.Destination(m)
			if source, target := a.Ends(m); max(source.Distance(arrow.Tail), target.Distance(arrow.Tip)) > a.Card.W/10 {
				t.Fatalf("%v with %+v: %v does not join the cards of %v", size, o, arrow, m)
			}
			covers := p.Len(to) > 0 && arrow.Covers(a.RankAt(to, p.Len(to)-1))
			for i := range int(m.Count) {
				covers = covers || arrow.Covers(a.RankAt(m.From, p.Len(m.From)-1-i))
			}
			if covers {
				t.Fatalf("%v with %+v: %v lies on a rank of %v", size, o, arrow, m)
			}
		}
	}
}
