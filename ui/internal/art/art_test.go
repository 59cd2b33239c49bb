package art

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"harpan/game"
	"harpan/ui/internal/text"
)

var swedish = text.Load(text.Swedish).Letters()

// letters holds the corners of every language.
var letters = func() (all [][4]string) {
	for _, l := range text.Languages() {
		all = append(all, text.Load(l).Letters())
	}
	return all
}()

var (
	usual   = image.Pt(130, 182)
	suits   = []game.Suit{game.Clubs, game.Diamonds, game.Hearts, game.Spades}
	indexes = []Index{Ordinary, Ordinary + 1, Large, Largest, Most}
	slots   = []SlotKind{SlotColumn, SlotFoundation, SlotWaste, SlotTurnOver, SlotSpent}
)

func deck() (cards []game.Card) {
	for _, suit := range suits {
		for rank := game.Ace; rank <= game.King; rank++ {
			cards = append(cards, game.NewCard(rank, suit))
		}
	}
	return cards
}

// everything draws each card-like picture at a size.
func everything(size image.Point, s Style) map[string]*image.RGBA {
	all := map[string]*image.RGBA{}
	for _, c := range deck() {
		all[fmt.Sprint("face ", c)] = Face(c, size, s)
	}
	for _, name := range Backs {
		all["back "+name] = Back(name, size)
	}
	for _, kind := range slots {
		all[fmt.Sprint("slot ", kind)] = Slot(kind, game.Hearts, size, s)
	}
	return all
}

// pixels lists the colours in a part of a picture, given from the card's corner.
func pixels(pic *image.RGBA, size image.Point, part image.Rectangle) (list []color.RGBA) {
	margin := Margin(size)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			list = append(list, pic.RGBAAt(x+margin, y+margin))
		}
	}
	return list
}

// unlike counts the pixels that differ plainly in lightness or opacity.
func unlike(a, b []color.RGBA) (n int) {
	for i := range a {
		if math.Abs(float64(a[i].G)-float64(b[i].G)) > 48 {
			n++
		}
	}
	return n
}

func TestEveryPictureHasItsSizeAndFadesOutAtItsBorder(t *testing.T) {
	for i, size := range []image.Point{{36, 45}, {37, 57}, {46, 64}, {71, 99}, usual, {520, 806}} {
		margin := Margin(size)
		want := image.Rect(0, 0, size.X+2*margin, size.Y+2*margin)
		for name, pic := range everything(size, Style{Index: indexes[i%len(indexes)], Letters: letters[i%len(letters)]}) {
			if pic.Rect != want {
				t.Fatalf("%s at %v: bounds %v, want %v", name, size, pic.Rect, want)
			}
			for y := range want.Dy() {
				if a := max(pic.RGBAAt(0, y).A, pic.RGBAAt(want.Dx()-1, y).A); a > 8 {
					t.Fatalf("%s at %v: opacity %d at the border in row %d", name, size, a, y)
				}
			}
			for i := 0; i < len(pic.Pix); i += 4 {
				if p := pic.Pix[i : i+4]; max(p[0], p[1], p[2]) > p[3] {
					t.Fatalf("%s at %v: pixel %v is not premultiplied", name, size, p)
				}
			}
		}
	}
}

func TestSizesOfAWindowBeingLaidOutAreDrawnWithoutPanic(t *testing.T) {
	for _, size := range []image.Point{{0, 0}, {-3, -4}, {1, 1}, {2, 3}, {7, 10}, {40, 0}, {60, 9}, {9, 60}} {
		for _, index := range []Index{Ordinary, Largest} {
			for name, pic := range everything(size, Style{Index: index}) {
				if pic.Rect.Min != (image.Point{}) {
					t.Errorf("%s at %v: bounds %v", name, size, pic.Rect)
				}
			}
		}
		LiftShadow(size)
		Icon(size.X)
	}
}

func TestCardsAreOpaqueAndSlotsAreNot(t *testing.T) {
	inner := image.Rect(0, 0, usual.X, usual.Y).Inset(4)
	for name, pic := range everything(usual, Style{}) {
		for _, p := range pixels(pic, usual, inner) {
			if slot := name[:4] == "slot"; slot == (p.A == 255) {
				t.Fatalf("%s has a pixel of opacity %d", name, p.A)
			}
		}
	}
}

func TestWhatShowsOfACoveredCardTellsItFromAllOthers(t *testing.T) {
	for _, s := range []Style{{}, {Letters: swedish}, {Index: Large}, {Index: Large, Letters: swedish}, {Index: Largest}} {
		size := image.Pt(70, 98)
		if s.Index > Ordinary {
			size = image.Pt(44, 62)
		}
		for name, part := range map[string]image.Rectangle{
			"top strip": image.Rect(0, 0, size.X, int(s.Index.Tightest()*float32(size.X))),
			"left side": image.Rect(0, 0, int(s.Index.Side()*float32(size.X)), size.Y),
		} {
			seen := map[game.Card][]color.RGBA{}
			for _, c := range deck() {
				shown := pixels(Face(c, size, s), size, part)
				for other, theirs := range seen {
					if n := unlike(shown, theirs); n < 10 {
						t.Errorf("%+v: the %s of %v and of %v differ in only %d pixels", s, name, c, other, n)
					}
				}
				seen[c] = shown
			}
		}
	}
}

func TestACoveredCardShowsItsRankWholeAndOneSuitMarkWellApart(t *testing.T) {
	size := image.Pt(200, 280)
	margin := image.Pt(Margin(size), Margin(size))
	for _, index := range indexes {
		side, tightest, strip := int(index.Side()*200), int(index.Tightest()*200), int(index.Strip()*200)
		for _, c := range deck() {
			if index == Ordinary && (c.Rank() == game.Ace || c.Rank() >= game.Jack) {
				continue // their pictures reach up between the corners
			}
			for _, set := range letters {
				pic := Face(c, size, Style{Letters: set, Index: index})
				tail := int(index) / 6 // of the Q
				for _, gap := range []image.Rectangle{image.Rect(side, 4, side+4, strip-1), image.Rect(4, tightest+tail, 196, strip-1)} {
					if slices.ContainsFunc(pixels(pic, size, gap), func(p color.RGBA) bool { return p != color.RGBA(paper) }) {
						t.Fatalf("%v, index %d, %v: ink in %v", c, index, set, gap)
					}
				}
				if n := blots(pic, image.Rect(side, 4, 194, strip).Add(margin)); n != 1 {
					t.Fatalf("%v, index %d: %d suit marks", c, index, n)
				}
			}
		}
	}
}

func TestCornersFollowTheLanguage(t *testing.T) {
	for _, set := range letters {
		for _, r := range strings.Join(set[:], "") {
			if glyphs[r].width == 0 {
				t.Errorf("the corners %v need a glyph for %c", set, r)
			}
		}
	}
	for set, want := range map[[4]string]string{{}: "A 2 3 4 5 6 7 8 9 10 J Q K", swedish: "E 2 3 4 5 6 7 8 9 10 Kn D K"} {
		var labels []string
		for rank := game.Ace; rank <= game.King; rank++ {
			labels = append(labels, Style{Letters: set}.label(rank))
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("corners read %q, want %q", got, want)
		}
	}
}

// blots counts the separate patches of ink in a part of a picture, rubbing them out as it goes.
func blots(pic *image.RGBA, part image.Rectangle) (n int) {
	var rub func(x, y int) bool
	rub = func(x, y int) bool {
		if !image.Pt(x, y).In(part) || pic.RGBAAt(x, y).G > 200 {
			return false
		}
		pic.Set(x, y, paper)
		for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			rub(x+step.X, y+step.Y)
		}
		return true
	}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if rub(x, y) {
				n++
			}
		}
	}
	return n
}

func TestANumberCardHasThatManyPipsAndNoneTouch(t *testing.T) {
	for _, size := range []image.Point{{200, 280}, {200, 310}} {
		field := image.Rect(42, 60, 158, size.Y-60).Add(image.Pt(Margin(size), Margin(size)))
		for _, c := range deck() {
			if c.Rank() == game.Ace || c.Rank() >= game.Jack {
				continue
			}
			if n := blots(Face(c, size, Style{}), field); n != int(c.Rank()) {
				t.Errorf("%v at %v shows %d pips", c, size, n)
			}
		}
	}
}

func TestCourtsAndBacksAreTheSameUpsideDownAndAllDifferent(t *testing.T) {
	middle := image.Rect(0, 0, usual.X, usual.Y).Inset(36)
	pictures := map[string]*image.RGBA{}
	for _, name := range Backs {
		pictures[name] = Back(name, usual)
	}
	for _, c := range deck() {
		if c.Rank() >= game.Jack {
			pictures[fmt.Sprint(c)] = Face(c, usual, Style{})
		}
	}
	for name, pic := range pictures {
		shown := pixels(pic, usual, middle)
		for i, p := range shown {
			if p != shown[len(shown)-1-i] {
				t.Fatalf("%s is not the same upside down", name)
			}
		}
		for other, theirs := range pictures {
			if other != name && unlike(shown, pixels(theirs, usual, middle)) < len(shown)/5 {
				t.Errorf("%s looks like %s", name, other)
			}
		}
	}
}

func TestSlotsDifferInShape(t *testing.T) {
	middle := image.Rect(0, 0, usual.X, usual.Y).Inset(10)
	var seen [][]color.RGBA
	for _, kind := range slots {
		shown := pixels(Slot(kind, game.Spades, usual, Style{}), usual, middle)
		for other, theirs := range seen {
			if n := unlike(shown, theirs); n < 300 {
				t.Errorf("slots %d and %d differ in only %d pixels", kind, other, n)
			}
		}
		seen = append(seen, shown)
	}
}

func TestUnknownNamesGiveTheDefault(t *testing.T) {
	if !bytes.Equal(Back("tartan", usual).Pix, Back(Backs[0], usual).Pix) {
		t.Error("an unknown back is not the first")
	}
	for i, name := range Felts {
		if same := Felt(name) == Felt("tartan"); same != (i == 0) {
			t.Errorf("felt %q: same as an unknown one is %v", name, same)
		}
	}
}

func TestTheLiftShadowIsDarkInTheMiddleAndGoneAtItsBorder(t *testing.T) {
	pic, margin := LiftShadow(usual)
	if want := usual.Add(image.Pt(2*margin, 2*margin)); pic.Rect.Max != want {
		t.Fatalf("size %v, want %v", pic.Rect.Max, want)
	}
	middle := pic.Rect.Max.Div(2)
	if border, centre := pic.RGBAAt(0, middle.Y).A, pic.RGBAAt(middle.X, middle.Y).A; border != 0 || centre < 80 {
		t.Errorf("opacity is %d at the border and %d in the middle", border, centre)
	}
}

func TestIconFillsItsSquare(t *testing.T) {
	for _, px := range []int{16, 48} {
		if pic := Icon(px); pic.Rect != image.Rect(0, 0, px, px) || pic.RGBAAt(0, 0).A > 8 || pic.RGBAAt(px/2, px/2).A != 255 {
			t.Errorf("at %d px: bounds %v, corner %v", px, pic.Rect, pic.RGBAAt(0, 0))
		}
	}
}

func TestDrawingAtOnceGivesTheSamePictures(t *testing.T) {
	size := image.Pt(60, 84)
	want := everything(size, Style{})
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			for name, pic := range everything(size, Style{}) {
				if !bytes.Equal(pic.Pix, want[name].Pix) {
					t.Errorf("%s differs", name)
				}
			}
		})
	}
	all.Wait()
}

func TestACoveredLargeFaceIsBareUnderItsIndex(t *testing.T) {
	for _, size := range []image.Point{{46, 71}, usual} {
		for _, index := range []Index{Large, Largest, Most} {
			strip, cover := int(index.Strip()*float32(size.X)), size.X*9/10
			for _, c := range deck()[:game.King] {
				face := Face(c, size, Style{Index: index})
				covered := Covered(face, size, index, Margin(size)+cover)
				over, under := image.Rect(0, 0, size.X, int(index.Tightest()*float32(size.X))), image.Rect(2, strip, size.X-2, cover)
				if !slices.Equal(pixels(covered, size, over), pixels(face, size, over)) {
					t.Errorf("%v at %v with index %d: the index has changed", c, size, index)
				}
				if slices.ContainsFunc(pixels(covered, size, under), func(p color.RGBA) bool { return p != color.RGBA(paper) }) {
					t.Errorf("%v at %v with index %d: there is ink under the index", c, size, index)
				}
			}
		}
	}
}
