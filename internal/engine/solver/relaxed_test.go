package solver

import (
	"testing"

	"harpan/game"
)

// checkLooserGames asks the looser games about every position on a line, for the
// goal that the line goes on to reach. The search itself only asks when it is in
// trouble, which the small positions of a plain search seldom cause.
func checkLooserGames(t *testing.T, rules game.Rules, deals game.DealNumber) {
	t.Helper()
	for n := range deals {
		start := dealt(n+1, rules)
		par := unaidedPar(t, &start)
		s := newSearch(&start, newBudget(t.Context(), Limits{}))
		for i, p := range positionsOf(start, par.ParMoves) {
			st := s.stateOf(&p)
			if s.blocked(&st, par.Par) || s.relaxed.decide(&st, par.Par, 1000) == failed {
				t.Errorf("%d : %s is said not to reach %d cards", n+1, game.FormatMoves(par.ParMoves[:i]), par.Par)
				break
			}
		}
		s.release()
	}
}

// unaidedPar finds a good line without the looser games, which would hide the lines that they wrongly rule out.
func unaidedPar(t *testing.T, start *game.Position) ParResult {
	t.Helper()
	s := newSearch(start, newBudget(t.Context(), Limits{Nodes: 5000}))
	defer s.release()
	// No card is in this set, but having one turns the looser games off.
	s.goal, s.unseen = 0, ^allCards
	s.run()
	line := s.prove(start, s.goal-1)
	if line == nil {
		t.Fatal("the best line is not legal")
	}
	return ParResult{Par: line.goal, ParMoves: line.moves}
}

func TestLooserGamesKeepEveryWin(t *testing.T) {
	forEachVariant(t, func(t *testing.T, rules game.Rules) { checkLooserGames(t, rules, 8) })
}

func TestTheLooserGameProvesMostLosses(t *testing.T) {
	losses, proven := 0, 0
	for _, known := range readDeals(t, "testdata", "draw1.tsv") {
		if known.verdict != Loss {
			continue
		}
		p := game.NewPosition(known.deal, known.rules)
		s := newSearch(&p, newBudget(t.Context(), Limits{}))
		losses++
		if s.relaxed.decide(&s.root, game.DeckSize, ample.Nodes) == failed {
			proven++
		}
		s.release()
	}
	if 2*proven <= losses {
		t.Errorf("it proves %d of %d", proven, losses)
	}
}
