package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
)

// findings is what a plain search saw.
type findings struct {
	mostUp  int
	newCard bool
	// complete says that it saw every reachable position, or a win.
	complete bool
}

// plainSearch tries every legal move of package game, clicks included. It prunes
// nothing, and only tries the positions with the most cards up first.
func plainSearch(start game.Position, maxPositions int) findings {
	var found findings
	var open [game.DeckSize + 1][]game.Position
	open[start.OnFoundations()] = []game.Position{start}
	seen := map[game.Position]bool{start: true}
	unseen := len(start.View().Unseen())
	for len(seen) < maxPositions {
		up := game.DeckSize
		for up >= 0 && len(open[up]) == 0 {
			up--
		}
		found.mostUp = max(found.mostUp, up)
		if up < 0 || up == game.DeckSize {
			found.complete = true
			break
		}
		p := open[up][len(open[up])-1]
		open[up] = open[up][:len(open[up])-1]
		found.newCard = found.newCard || len(p.View().Unseen()) < unseen
		for _, m := range p.LegalMoves() {
			if next, _ := p.Apply(m); !seen[next] {
				seen[next] = true
				open[next.OnFoundations()] = append(open[next.OnFoundations()], next)
			}
		}
	}
	return found
}

// wander returns a game that follows a good line for a while, mostly far into
// the game, and then makes some random moves.
func wander(t *testing.T, rules game.Rules, random *rand.Rand) (game.DealNumber, []game.Move) {
	t.Helper()
	deal := game.DealNumber(1 + random.Uint32N(uint32(game.MaxDealNumber)))
	start := dealt(deal, rules)
	moves := Par(t.Context(), start, nil, Limits{Nodes: 600}, nil).ParMoves
	moves = slices.Clone(moves[:max(random.IntN(len(moves)+1), random.IntN(len(moves)+1))])
	p := after(t, start, moves...)
	for range random.IntN(1 << random.IntN(8)) {
		legal := p.LegalMoves()
		if len(legal) == 0 {
			break
		}
		m := legal[random.IntN(len(legal))]
		p, moves = after(t, p, m), append(moves, m)
	}
	return deal, moves
}

// compareWithPlainSearch checks verdicts, pars and dead ends. Where the plain
// search is cut short, what it did find must still not have been ruled out.
func compareWithPlainSearch(t *testing.T, rules game.Rules, games, maxPositions int) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, uint64(games)))
	limits := Limits{Nodes: int64(maxPositions)}
	complete := 0
	for range games {
		deal, moves := wander(t, rules, random)
		start := dealt(deal, rules)
		p := after(t, start, moves...)
		plain := plainSearch(p, maxPositions)
		verdict, par := Decide(t.Context(), p, limits), Par(t.Context(), p, nil, limits, nil)
		deadEnd := DeadEnd(t.Context(), p.View(), limits)
		won, stuck := plain.mostUp == game.DeckSize, !plain.newCard && plain.mostUp == p.OnFoundations() && !p.Won()
		wrong := won && verdict == Loss || par.ParProven && par.Par < plain.mostUp || deadEnd && !stuck
		if plain.complete {
			complete++
			wrong = wrong || won != (verdict == Win) || verdict == Unknown || par.Par != plain.mostUp || !par.ParProven || deadEnd != stuck
		}
		if wrong || after(t, p, par.ParMoves...).OnFoundations() != par.Par {
			t.Errorf("%d : %s\nverdict %v, par %+v, dead end %v, but a plain search found %+v",
				deal, game.FormatMoves(moves), verdict, par, deadEnd, plain)
		}
	}
	t.Logf("%d of %d plain searches were complete", complete, games)
	if complete < games/5 {
		t.Error("that is too few to show much")
	}
}

func TestAgreesWithPlainSearch(t *testing.T) {
	forEachVariant(t, func(t *testing.T, rules game.Rules) { compareWithPlainSearch(t, rules, 25, 1500) })
}

// checkLossesStayLost covers positions too large for a plain search. A pruning
// that loses a win makes some position a loss although a legal move from it is a
// win. It is likeliest to show just after a losing move, so the walks start there.
func checkLossesStayLost(t *testing.T, rules game.Rules, games int) {
	t.Helper()
	random := rand.New(rand.NewPCG(2, uint64(games)))
	limits := Limits{Nodes: 2000}
	checked := 0
	for range games {
		deal, moves := wander(t, rules, random)
		start := dealt(deal, rules)
		if j := Judge(t.Context(), start, moves, limits, nil); j.LostAt > 0 {
			moves = moves[:j.LostAt]
		}
		p := after(t, start, moves...)
		for steps := 0; steps < 4 && Decide(t.Context(), p, limits) == Loss && len(p.LegalMoves()) > 0; steps++ {
			legal := p.LegalMoves()
			for _, m := range legal {
				checked++
				if Decide(t.Context(), after(t, p, m), limits) == Win {
					t.Fatalf("%d : %s is called lost, but %v wins", deal, game.FormatMoves(moves), m)
				}
			}
			m := legal[random.IntN(len(legal))]
			p, moves = after(t, p, m), append(moves, m)
		}
	}
	t.Logf("%d moves from lost positions were checked", checked)
	if checked == 0 {
		t.Error("no position was lost")
	}
}

func TestNoMoveWinsFromALoss(t *testing.T) {
	forEachVariant(t, func(t *testing.T, rules game.Rules) { checkLossesStayLost(t, rules, 15) })
}
