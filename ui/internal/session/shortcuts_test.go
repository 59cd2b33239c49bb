package session

import (
	"context"
	"math/rand/v2"
	"testing"

	"harpan/game"
	"harpan/internal/solver"
	"harpan/internal/testdeals"
)

func after(t *testing.T, p game.Position, moves []game.Move) game.Position {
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
	for _, s := range testdeals.Sample(t) {
		p := game.NewPosition(s.Deal, s.Rules(game.Vegas))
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
	for n := game.DealNumber(1); n <= 60; n++ {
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
	if checked < 50 {
		t.Errorf("only %d positions had safe moves", checked)
	}
}

func TestShortcutsPickTheRightMoves(t *testing.T) {
	p := game.NewPosition(testdeals.WithTops(t, "AH 2H 3H 6S 5D 6C KS"), game.DefaultRules())
	if got := game.FormatMoves(SafeMoves(p)); got != "1f 2f" {
		t.Errorf("safe moves are %q: the three may yet be needed for a black two", got)
	}
	if got := game.FormatMoves(AllUp(p)); got != "1f 2f 3f" {
		t.Errorf("all up is %q", got)
	}
	for column, want := range map[int]string{0: "1f", 4: "56", 3: ""} {
		got := ""
		if m, found := BestPlace(p, game.Column(column), 1); found {
			got = m.String()
		}
		if got != want {
			t.Errorf("one tap on column %d plays %q, want %q", column+1, got, want)
		}
	}
}
