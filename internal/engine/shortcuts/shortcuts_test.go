package shortcuts

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/solver"
	"harpan/internal/testdeals"
)

func after(t testing.TB, p game.Position, moves []game.Move) game.Position {
	t.Helper()
	for _, m := range moves {
		var err error
		if p, err = p.Apply(m); err != nil {
			t.Fatalf("%v: %v", m, err)
		}
	}
	return p
}

func TestFinishIsOfferedOnlyWhenPlayedThrough(t *testing.T) {
	offers := 0
	for i, s := range testdeals.Sample(t) {
		p := game.NewPosition(s.Deal, s.Rules([]game.Scoring{game.Vegas, game.Standard}[i%2]))
		for _, m := range s.Moves {
			if finish := Finish(p); finish != nil {
				offers++
				if !AllFaceUp(p) || !after(t, p, finish).Won() {
					t.Fatalf("%v is no finish of %v", finish, s.Deal)
				}
			}
			p = after(t, p, []game.Move{m})
		}
	}
	if offers == 0 {
		t.Error("no finish was ever offered")
	}
}

func TestSafeMovesNeverCostAWin(t *testing.T) {
	r, limits, checked := rand.New(rand.NewPCG(3, 4)), solver.Limits{Nodes: 20_000}, 0
	for n := game.DealNumber(1); n <= 30; n++ {
		rules := game.Rules{
			Draw: []game.Draw{game.DrawOne, game.DrawThree}[r.IntN(2)], WholeRuns: r.IntN(2) == 0,
			Passes: []game.Passes{game.UnlimitedPasses, game.OnePass, game.ThreePasses}[r.IntN(3)],
		}
		p := game.NewPosition(n.Deal(), rules)
		for _, m := range solver.Solve(context.Background(), p, limits).Moves {
			if safe := SafeMoves(p); len(safe) > 0 && r.IntN(4) == 0 {
				checked++
				if solver.Decide(context.Background(), after(t, p, safe), limits) == solver.Loss {
					t.Fatalf("deal %d, %+v: %v lost the game", n, rules, safe)
				}
			}
			p = after(t, p, []game.Move{m})
		}
	}
	if checked < 25 {
		t.Errorf("only %d positions had safe moves", checked)
	}
}

func stored(t testing.TB, name string, rules game.Rules) game.Position {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	deal, moves, err := game.ParseLine(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return after(t, game.NewPosition(deal, rules), moves)
}

var scored = game.Rules{Draw: game.DrawOne, Scoring: game.Standard}

func TestFinishCaresForTheScore(t *testing.T) {
	p := stored(t, "finish-costs-200.txt", scored)
	if end := after(t, p, Finish(p)); !end.Won() || end.Score() < 495 {
		t.Errorf("%s ends on %d, but 495 can be had", game.FormatMoves(Finish(p)), end.Score())
	}
	p = stored(t, "only-needs-finishing.txt", game.DefaultRules())
	if !after(t, p, Finish(p)).Won() {
		t.Error("a game that only needs finishing is not finished")
	}
}

// endgames returns the positions with no face-down card on the way to some wins.
func endgames(t testing.TB, rules game.Rules, deals game.DealNumber) (positions []game.Position) {
	for n := range deals {
		p := game.NewPosition((n + 1).Deal(), rules)
		for _, m := range solver.Solve(context.Background(), p, solver.Limits{Nodes: 5000}).Moves {
			if AllFaceUp(p) {
				positions = append(positions, p)
			}
			p = after(t, p, []game.Move{m})
		}
	}
	return positions
}

func TestFinishDoesNotPeek(t *testing.T) {
	// The columns hold the aces to the sevens, the lowest on top, and are cleared before any draw.
	var cards []game.Card
	for i := range game.DeckSize {
		cards = append(cards, game.NewCard(game.Rank((19-i/4)%13+1), game.Suit(i%4)))
	}
	deal, err := game.DealOf(cards)
	if err != nil {
		t.Fatal(err)
	}
	p := game.NewPosition(deal, scored)
	view, random := after(t, p, AllUp(p)).View(), rand.New(rand.NewPCG(1, 2))
	for range 20 {
		unseen := view.Unseen()
		random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
		one, _ := view.Imagine(unseen)
		slices.Reverse(unseen[8:16])
		other, _ := view.Imagine(unseen)
		a, b := Finish(one), Finish(other)
		for i := 0; one.View() == other.View(); i++ {
			if a[i] != b[i] {
				t.Fatalf("%v and %v part before a card tells them apart", a, b)
			}
			one, other = after(t, one, a[i:i+1]), after(t, other, b[i:i+1])
		}
	}
}

func BenchmarkFinish(b *testing.B) {
	positions := slices.DeleteFunc(endgames(b, scored, 100), func(p game.Position) bool { return p.OnFoundations() > 20 })
	for i := 0; b.Loop(); i++ {
		Finish(positions[i%len(positions)])
	}
}

func TestSafeCardsAndAllUp(t *testing.T) {
	drawOne := game.Rules{Draw: game.DrawOne}
	for _, c := range []struct {
		tops, first, safe, all string
		rules                  game.Rules
	}{
		{"AH 2H 3H 6S 5D 6C KS", "", "1f 2f", "1f 2f 3f", drawOne},
		{"AH 2H 3H AS AC 6C KS", "", "1f 4f 5f 2f 3f", "1f 4f 5f 2f 3f", drawOne},
		{"9H 9D 9S 9C 7D 7C KS AH", "d", "wf", "wf", drawOne},
		{"9H 9D 9S 9C 7D 7C KS 5H 5D AH", "d", "", "wf", game.DefaultRules()},
	} {
		first, _ := game.ParseMoves(c.first)
		p := after(t, game.NewPosition(testdeals.WithTops(t, c.tops), c.rules), first)
		if safe, all := game.FormatMoves(SafeMoves(p)), game.FormatMoves(AllUp(p)); safe != c.safe || all != c.all {
			t.Errorf("%s: safe moves %q and all up %q, want %q and %q", c.tops, safe, all, c.safe, c.all)
		}
	}
}

func TestTaps(t *testing.T) {
	for _, c := range []struct {
		why, tops, first string
		from             game.Pile
		place, column    string
	}{
		{"a safe card goes up", "AH 2H 3S 6S 5D 6C KS", "1f", game.Column(1), "2f", "23"},
		{"an unsafe card turns one up and stays in play", "AH 2H 3H 4S 9D 6C KS", "1f 2f", game.Column(2), "34", "34"},
		{"a second tap sends it up", "AH 2H 3H 4S 4C 6C KS", "1f 2f 34", game.Column(3), "4f", "45"},
		{"an unsafe card comes from the waste to a column", "AH 2H 9H 4S 9D 6C KS 3H", "1f 2f d", game.Waste, "w4", "w4"},
		{"an unsafe card with no other move goes up", "AH 2H 3H 9S 9D 6C KS", "1f 2f", game.Column(2), "3f", ""},
		{"the six that is needed later is covered", "9H AS 9D 5D 6S 6C KS", "2f", game.Column(3), "46", "46"},
		{"a king takes an empty column", "AH 9H 9D 5D 7S 7C KS", "1f", game.Column(6), "71", "71"},
		{"a king at the head stays", "AH 9H 9D 5D 7S 7C KS", "1f 71", game.Column(0), "", ""},
		{"a foundation's card stays", "AH 2S 9D 5D 7S 7C KS", "1f", game.Foundation(game.Hearts), "", ""},
	} {
		first, _ := game.ParseMoves(c.first)
		p := after(t, game.NewPosition(testdeals.WithTops(t, c.tops), game.Rules{Draw: game.DrawOne}), first)
		written := func(m game.Move, found bool) string {
			if !found {
				return ""
			}
			return m.String()
		}
		if place, column := written(BestPlace(p, c.from, 1)), written(BestColumn(p, c.from, 1)); place != c.place || column != c.column {
			t.Errorf("%s: one tap plays %q and the best column is %q, want %q and %q", c.why, place, column, c.place, c.column)
		}
	}
}
