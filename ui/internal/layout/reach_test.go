package layout_test

import (
	"math/rand/v2"
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
	"harpan/ui/internal/layout"
)

var phones = []layout.Size{{W: 320, H: 568}, {W: 360, H: 640}, {W: 360, H: 800}, {W: 390, H: 844}, {W: 412, H: 915}, {W: 440, H: 956}}

// everyChoice yields the options that a player can choose between.
func everyChoice(yield func(layout.Options) bool) {
	for _, text := range []float32{1, 1.25, 1.5} {
		for bits := range 16 {
			if !yield(layout.Options{Text: text, LeftHanded: bits&1 > 0, StockAtBottom: bits&2 > 0, LargeIndex: bits&4 > 0, Fan: bits&8 > 0}) {
				return
			}
		}
	}
}

func TestTheStockLiesUnderTheThumbAndClearOfTheToolbar(t *testing.T) {
	deal := game.NewPosition(game.DealNumber(1).Deal(), game.DefaultRules())
	for _, size := range phones {
		for o := range everyChoice {
			o.StockAtBottom = true
			screen := layout.NewScreen(size, o)
			stock := screen.Table.Slot(game.Stock)
			if onLeft := stock.X < stock.W; onLeft != o.LeftHanded || stock.Y < size.H*0.65 || screen.Toolbar.Y-stock.Bottom() < 32 {
				t.Errorf("%v with %+v: the stock is at %v, and the toolbar at %v", size, o, stock, screen.Toolbar)
			}
			dealt := screen.Table.Arrange(deal)
			if back := dealt.CardAt(game.Column(6), 1).Y - dealt.CardAt(game.Column(6), 0).Y; back > 0.6*dealt.Card.W*dealt.Index.Strip() {
				t.Errorf("%v with %+v: %.1f units show of a face-down card", size, o, back)
			}
		}
	}
}

func TestLargeRanksAreLargerOnCardsOfTheSameSize(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	longest, solutions := testdeals.LongestColumn(t).Position(), testdeals.Sample(t)
	for i := range 1000 {
		size, p := randomSize(r), randomPosition(r, longest, solutions)
		if i < len(usualSizes) {
			size = usualSizes[i]
		}
		o := layout.Options{StockAtBottom: r.IntN(2) == 0, Fan: true}
		plain := layout.NewScreen(size, o).Table.Arrange(p)
		o.LargeIndex = true
		large := layout.NewScreen(size, o).Table.Arrange(p)
		if large.Card != plain.Card || large.RankHeight() < plain.RankHeight()*1.15 {
			t.Fatalf("%v: cards of %v with ranks of %v become %v with %v", size, plain.Card, plain.RankHeight(), large.Card, large.RankHeight())
		}
		for pile := range layout.Piles {
			index, top := large.IndexIn(pile), p.Len(pile)-1
			if index < plain.IndexIn(pile) {
				t.Fatalf("%v: the ranks of pile %v shrink", size, pile)
			}
			if shows := large.CardAt(pile, top).Y - large.CardAt(pile, top-1).Y; large.Movable(pile) > 1 && shows < large.Card.W*(index.Tightest()-0.002) {
				t.Fatalf("%v: the ranks of pile %v are cut off", size, pile)
			}
		}
	}
}

func TestTurningAPhoneSidewaysNeverShrinksItsRanks(t *testing.T) {
	for _, size := range phones {
		for o := range everyChoice {
			upright, sideways := layout.NewScreen(size, o).Table, layout.NewScreen(layout.Size{W: size.H, H: size.W}, o).Table
			if sideways.RankHeight() < upright.RankHeight()-slack {
				t.Errorf("%v with %+v: ranks of %v become %v", size, o, upright.RankHeight(), sideways.RankHeight())
			}
		}
	}
}

func TestRoomForWordsGrowsWithThemAndCostsAPhoneNoWidthOfCard(t *testing.T) {
	for _, size := range usualSizes {
		normal := layout.NewScreen(size, layout.Options{StockAtBottom: true})
		largest := layout.NewScreen(size, layout.Options{StockAtBottom: true, Text: 1.5})
		cell := func(s layout.Screen) float32 { return s.Toolbar.W * s.Toolbar.H / float32(s.Buttons) }
		if normal.Table.StockText < 13 || largest.Table.StockText < 1.5*normal.Table.StockText || cell(largest) < 1.3*cell(normal) {
			t.Errorf("%v: the stock's words go from %v to %v, and a button from %v to %v",
				size, normal.Table.StockText, largest.Table.StockText, cell(normal), cell(largest))
		}
		if normal.Shape != layout.Landscape && largest.Status.H < 1.5*normal.Status.H || min(normal.Status.W, normal.Status.H) < layout.TouchSize {
			t.Errorf("%v: the status goes from %v to %v", size, normal.Status, largest.Status)
		}
		if normal.Shape == layout.Portrait && largest.Table.Card.W != normal.Table.Card.W {
			t.Errorf("%v: the cards shrink from %v to %v", size, normal.Table.Card, largest.Table.Card)
		}
		if phone := min(size.W, size.H) < 500; phone != (normal.Buttons == layout.FewButtons) {
			t.Errorf("%v: %d buttons", size, normal.Buttons)
		}
	}
}

func TestUnderTheRightThumbTheCardToPlayIsAlwaysNextToTheStock(t *testing.T) {
	table := layout.NewScreen(phones[3], layout.Options{StockAtBottom: true, Fan: true}).Table
	p := game.NewPosition(game.DealNumber(1).Deal(), game.Rules{Draw: game.DrawOne})
	for range 5 {
		p, _ = p.Apply(game.StockClick())
		a := table.Arrange(p)
		top, fan := a.Bounds(layout.Spot{Pile: game.Waste, Count: 1}), a.Extent(game.Waste)
		if gap := a.Slot(game.Stock).X - top.Right(); gap < 0 || gap > top.W/4 || (fan.W > top.W+slack) != (p.Len(game.Waste) > 1) {
			t.Errorf("%d cards: the top one is at %v in %v", p.Len(game.Waste), top, fan)
		}
	}
}
