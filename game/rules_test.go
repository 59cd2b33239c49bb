package game

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestTheDeal(t *testing.T) {
	deck := sortedDeck()
	deal, err := DealOf(deck[:])
	if err != nil {
		t.Fatal(err)
	}
	want := layout{
		columns: "AC / 2C|3C / 4C 5C|6C / 7C 8C 9C|TC / JC QC KC AD|2D / 3D 4D 5D 6D 7D|8D / 9D TD JD QD KD AH|2H",
		stock:   "3H 4H 5H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS",
	}.under(t, drawThree)
	got := NewPosition(deal, drawThree)
	if got != want {
		t.Errorf("dealt\n%s\nwant\n%s", picture(got), picture(want))
	}
	if top := after(t, got, "d").Top(Waste); top != deck[30] {
		t.Errorf("the first playable card in Draw 3 is %v, want card 31, %v", top, deck[30])
	}
}

func TestLegalMoves(t *testing.T) {
	wholeRuns := Rules{Draw: DrawOne, WholeRuns: true}
	for _, c := range []struct {
		name     string
		rules    Rules
		from     layout
		moves    string
		expected layout
	}{
		{"red on black", drawOne, layout{columns: "6H / 7S"}, "12", layout{columns: "/ 7S 6H"}},
		{"black on red", drawOne, layout{columns: "6C / 7D"}, "12", layout{columns: "/ 7D 6C"}},
		{"an ace on a two", drawOne, layout{columns: "AC / 2D"}, "12", layout{columns: "/ 2D AC"}},
		{"a king to an empty column", drawOne, layout{waste: "KH"}, "w7", layout{columns: "////// KH"}},
		{"a king takes its cards along", drawOne, layout{columns: "2C|KH QS JD"}, "12x3", layout{columns: "2C / KH QS JD"}},
		{"one bared card turns up", drawOne, layout{columns: "2C 9D|6H / 7S"}, "12", layout{columns: "2C|9D / 7S 6H"}},
		{"a card bared by a move up turns up", drawOne, layout{columns: "9D|AH"}, "1f", layout{columns: "9D", up: "AH"}},
		{"part of a run", drawOne, layout{columns: "2C|7C 6H 5S / 7S"}, "12x2", layout{columns: "2C|7C / 7S 6H 5S"}},
		{"whole runs: the whole run", wholeRuns, layout{columns: "2C|6H 5S / 7S"}, "12x2", layout{columns: "2C / 7S 6H 5S"}},
		{"whole runs: a top card goes up", wholeRuns, layout{columns: "2H AS"}, "1f", layout{columns: "2H", up: "AS"}},
		{"whole runs: from the waste", wholeRuns, layout{columns: "7S", waste: "2C 6H"}, "w1", layout{columns: "7S 6H", waste: "2C"}},
		{"whole runs: from a foundation", wholeRuns, layout{columns: "7S", up: "6H"}, "H1", layout{columns: "7S 6H", up: "5H"}},
		{"a foundation for each suit", drawOne, layout{waste: "AC AD AH AS"}, "wf wf wf wf", layout{up: "AC AD AH AS"}},
		{"a foundation ends with the king", drawOne, layout{columns: "KD", up: "QD"}, "1f", layout{up: "KD"}},
		{"a king comes back", drawOne, layout{up: "KD"}, "D3", layout{columns: "// KD", up: "QD"}},
		{"an ace comes back", drawOne, layout{columns: "2S", up: "AD"}, "D1", layout{columns: "2S AD"}},
		{"Draw 1", drawOne, layout{stock: "2C 3C 4C 5C"}, "d", layout{waste: "2C", stock: "3C 4C 5C"}},
		{"Draw 3", drawThree, layout{stock: "2C 3C 4C 5C"}, "d", layout{waste: "2C 3C 4C", stock: "5C"}},
		{"Draw 3 with two left", drawThree, layout{waste: "9H", stock: "2C 3C"}, "d", layout{waste: "9H 2C 3C"}},
		{"the waste turns over in order", drawThree, layout{waste: "2C 3C 4C 5C"}, "d", layout{stock: "2C 3C 4C 5C"}},
		{"the waste's top can always be played", drawThree, layout{stock: "9H 3C 2C AC"}, "d d wf wf wf", layout{waste: "9H", up: "3C"}},
		{"a played card shifts the next pass", drawThree, layout{stock: "9H 8H AC 7H 6H"}, "d wf d d d", layout{waste: "9H 8H 7H", stock: "6H", up: "AC"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, want := picture(after(t, c.from.under(t, c.rules), c.moves)), picture(c.expected.under(t, c.rules))
			if got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestIllegalMovesChangeNothing(t *testing.T) {
	for _, c := range []struct {
		name string
		on   layout
		move string
		want Refusal
	}{
		{"red on red", layout{columns: "6H / 7D"}, "12", NeedsOtherColour},
		{"black on black", layout{columns: "6C / 7S"}, "12", NeedsOtherColour},
		{"black 7 on red 6", layout{columns: "7S / 6H"}, "12", NeedsOneLower},
		{"two lower", layout{columns: "5H / 7S"}, "12", NeedsOneLower},
		{"a king on an ace", layout{columns: "KH / AS"}, "12", NeedsOneLower},
		{"a queen to an empty column", layout{columns: "QH"}, "12", NeedsKing},
		{"a run without its king", layout{columns: "KS QH JS"}, "12x2", NeedsKing},
		{"a face-down card", layout{columns: "6H|5S / 7S"}, "12x2", TooFewCards},
		{"part of a run, with whole runs only", layout{columns: "7C 6H / 7S"}, "12", NeedsWholeRun},
		{"a two starts a foundation", layout{waste: "2H"}, "wf", NeedsAce},
		{"on another suit's ace", layout{waste: "2H", up: "AD"}, "wf", NeedsAce},
		{"a gap on a foundation", layout{waste: "3H", up: "AH"}, "wf", NeedsOneHigher},
		{"a covered waste card", layout{waste: "AH 9S"}, "wf", NeedsAce},
		{"two from the waste", layout{columns: "7S", waste: "6H 5S"}, "w1x2", OneCardAtATime},
		{"two to a foundation", layout{columns: "2S AH", up: "AS"}, "1fx2", OneCardAtATime},
		{"two from a foundation", layout{columns: "2S", up: "2H"}, "H1x2", OneCardAtATime},
		{"to the same column", layout{columns: "// KH"}, "33", SamePile},
		{"to the same foundation", layout{up: "AC"}, "Cf", SamePile},
		{"from an empty column", layout{}, "1f", EmptyPile},
		{"from an empty waste", layout{stock: "AH"}, "wf", EmptyPile},
		{"from an empty foundation", layout{columns: "2S"}, "H1", EmptyPile},
		{"a click with no card left", layout{}, "d", NothingToDraw},
	} {
		t.Run(c.name, func(t *testing.T) {
			before := c.on.under(t, Rules{Draw: DrawOne, Scoring: Standard, WholeRuns: c.want == NeedsWholeRun})
			before.score = 200
			m := movesOf(t, c.move)[0]
			got, err := before.Apply(m)
			if !errors.Is(err, c.want) || !errors.Is(before.Check(m), c.want) || got != before {
				t.Errorf("error %v, want %v; the table is %s", err, c.want, picture(got))
			}
			if c.want.Error() == "" {
				t.Error("the refusal has no text")
			}
		})
	}
}

func TestMovesOutsideTheNotationAreRefused(t *testing.T) {
	p := layout{columns: "AH", waste: "AS", stock: "AC"}.under(t, drawOne)
	for _, m := range []Move{
		{},
		{From: Stock, To: OwnFoundation, Count: 1},
		{From: Stock, To: Waste, Count: 3},
		{From: Column(0), To: Waste, Count: 1},
		{From: Column(0), To: Foundation(Hearts), Count: 1},
		{From: Column(0), To: OwnFoundation},
		{From: OwnFoundation, To: Column(1), Count: 1},
		{From: 200, To: 201, Count: 1},
	} {
		if err := p.Check(m); !errors.Is(err, NoSuchMove) {
			t.Errorf("%#v: %v, want %v", m, err, NoSuchMove)
		}
	}
}

func TestPassLimits(t *testing.T) {
	for _, passes := range []Passes{OnePass, ThreePasses} {
		p := layout{stock: "2C 3C"}.under(t, Rules{Draw: DrawOne, Passes: passes})
		for want := int(passes) - 1; want >= 0; want-- {
			p = after(t, p, "d d")
			if left, limited := p.TurnOversLeft(); left != want || !limited {
				t.Errorf("%v passes: %d turn-overs left (limited: %v), want %d", passes, left, limited, want)
			}
			if want > 0 {
				p = after(t, p, "d")
			}
		}
		if got, err := p.Apply(StockClick()); !errors.Is(err, NoPassesLeft) || got != p {
			t.Errorf("%v passes: a click on the spent stock gives %v", passes, err)
		}
	}
}

func TestUnlimitedPassesNeverEnd(t *testing.T) {
	p := after(t, layout{stock: "2C"}.under(t, drawOne), strings.Repeat("d d ", 300))
	if _, limited := p.TurnOversLeft(); limited {
		t.Error("the passes are limited")
	}
}

func TestWonTakesAll52Cards(t *testing.T) {
	p := layout{columns: "KS", up: "KC KD KH QS"}.under(t, drawOne)
	if p.Won() || !after(t, p, "1f").Won() {
		t.Errorf("won with 51 cards: %v, with 52: %v", p.Won(), after(t, p, "1f").Won())
	}
}

func TestDefaults(t *testing.T) {
	if got, want := DefaultRules(), (Rules{Draw: 3, Scoring: Vegas, Passes: 3}); got != want {
		t.Errorf("the default rules are %+v, want %+v", got, want)
	}
	got := []Passes{Vegas.DefaultPasses(), Standard.DefaultPasses(), NoScoring.DefaultPasses()}
	if want := []Passes{ThreePasses, UnlimitedPasses, UnlimitedPasses}; !slices.Equal(got, want) {
		t.Errorf("the default passes are %v, want %v", got, want)
	}
}

func TestRulesAreReadAsTheyAreWritten(t *testing.T) {
	for _, r := range everyRules() {
		draw, errDraw := ParseDraw(r.Draw.String())
		scoring, errScoring := ParseScoring(" " + strings.ToUpper(r.Scoring.String()))
		passes, errPasses := ParsePasses(r.Passes.String())
		if err := errors.Join(errDraw, errScoring, errPasses); err != nil || r != (Rules{draw, scoring, passes, r.WholeRuns}) {
			t.Errorf("%+v is read as %v, %v, %v: %v", r, draw, scoring, passes, err)
		}
	}
	if _, err := ParsePasses("2"); err == nil || err.Error() != `"2" is not one of unlimited, 1, 3` {
		t.Errorf("two passes: %v", err)
	}
}
