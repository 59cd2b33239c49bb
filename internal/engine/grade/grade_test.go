package grade

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/engine/solver"
)

var (
	winnable = []Grade{Easy, Medium, Hard, Expert}
	briefly  = solver.Limits{Nodes: 100_000}
)

// numbersAfter counts up from n+1.
func numbersAfter(n game.DealNumber) func() game.DealNumber {
	return func() game.DealNumber { n++; return n }
}

// Players compare grades across machines and versions. If this fails, the simulated play has changed.
func TestGradesDoNotShift(t *testing.T) {
	var deals [Impossible + 1]int
	wins := 0
	for _, rules := range daily.Variants() {
		for n := range game.DealNumber(8) {
			r := simulate((n + 1).Deal(), rules)
			deals[r.Grade]++
			wins += r.Wins
		}
	}
	if got, want := fmt.Sprint(deals, wins), "[57 8 12 10 9 0] 2006"; got != want {
		t.Errorf("the deals by grade and the wins are %q, want %q", got, want)
	}
}

func TestEveryTryFollowsTheRules(t *testing.T) {
	for i, rules := range daily.Variants() {
		for try := range 200 {
			d := game.DealNumber(1 + 1000*i + try).Deal()
			start, position := deal(d, rules), game.NewPosition(d, rules)
			p := newPlayer(&start, try)
			won := p.playOut(func(m game.Move) {
				var err error
				if position, err = position.Apply(m); err != nil {
					t.Fatalf("deal %v under %+v, try %d: %v: %v", d, rules, try, m, err)
				}
			})
			if won != position.Won() {
				t.Fatalf("deal %v under %+v, try %d: the player says %v of its win", d, rules, try, won)
			}
		}
	}
}

// withOtherUnseen returns the player at a table where the unseen cards have changed places.
func withOtherUnseen(p player, random *rand.Rand) player {
	var places []*game.Card
	for i := range p.columns {
		for j := range p.columns[i].faceDown {
			places = append(places, &p.columns[i].cards[j])
		}
	}
	for i := p.seen; i < p.talonLen; i++ {
		places = append(places, &p.talon[i])
	}
	random.Shuffle(len(places), func(i, j int) { *places[i], *places[j] = *places[j], *places[i] })
	return p
}

func TestNoPlayerPeeks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range daily.Variants() {
		for try := range 40 {
			start := deal(game.DealNumber(try+1).Deal(), rules)
			for p := newPlayer(&start, try); ; {
				twin := withOtherUnseen(p, random)
				m, found := p.choose()
				if other, otherFound := twin.choose(); other != m || otherFound != found {
					t.Fatalf("deal %d under %+v: %v, but %v with other hidden cards", try+1, rules, m, other)
				}
				if !found {
					break
				}
				p.make(m)
			}
		}
	}
}

func TestSkillTells(t *testing.T) {
	for _, rules := range []game.Rules{game.DefaultRules(), {Draw: game.DrawOne}} {
		var wins [skills]int
		for n := range 3000 {
			start := deal(game.DealNumber(n+1).Deal(), rules)
			for s := range skills {
				if p := newPlayer(&start, n*len(turns)+slices.Index(turns[:], s)); p.playOut(func(game.Move) {}) {
					wins[s]++
				}
			}
		}
		if wins[beginner] >= wins[regular] || wins[regular] >= wins[veteran] {
			t.Errorf("under %+v the wins by skill are %v", rules, wins)
		}
	}
}

func TestTheGradeIsOfTheCardsAlone(t *testing.T) {
	for n := range game.DealNumber(20) {
		d := (n + 1).Deal()
		cards := d.Cards()
		unnumbered, err := game.DealOf(cards[:])
		if err != nil {
			t.Fatal(err)
		}
		a, b := simulate(d, game.Rules{Draw: game.DrawOne}), simulate(unnumbered, game.Rules{Draw: game.DrawOne, Scoring: game.Standard})
		if a != b {
			t.Errorf("deal %v is %+v, and as cards with other scoring %+v", d, a, b)
		}
	}
}

func TestGradesAgreeWithTheSolver(t *testing.T) {
	rules, met := game.DefaultRules(), map[Grade]bool{}
	for n := range game.DealNumber(30) {
		d := (n + 1).Deal()
		g := Of(t.Context(), d, rules, briefly).Grade
		met[g] = true
		if v := solver.Decide(t.Context(), game.NewPosition(d, rules), briefly); v != solver.Unknown && (v == solver.Win) != slices.Contains(winnable, g) {
			t.Errorf("deal %v is %v, but the solver finds a %v", d, g, v)
		}
	}
	if !met[Hard] || !met[Expert] || !met[Impossible] {
		t.Errorf("only met %v", met)
	}
}

func TestFindsEveryGradeUnderEveryVariant(t *testing.T) {
	for _, rules := range daily.Variants() {
		for _, want := range winnable {
			n, err := Find(t.Context(), want, rules, numbersAfter(0))
			if got := Of(t.Context(), n.Deal(), rules, briefly).Grade; err != nil || got != want {
				t.Errorf("under %+v the %v deal %d is %v: %v", rules, want, n, got, err)
			}
		}
	}
}

func TestFindStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, want := range winnable {
		if n, err := Find(ctx, want, game.DefaultRules(), numbersAfter(0)); n != 0 || !errors.Is(err, context.Canceled) {
			t.Errorf("%v: deal %d, %v", want, n, err)
		}
	}
}

func (g greedy) percentWon(rules game.Rules, deals []game.DealNumber) float64 {
	wins := 0
	for _, n := range deals {
		if g.wins(n.Deal(), rules) {
			wins++
		}
	}
	return 100 * float64(wins) / float64(len(deals))
}

func found(t *testing.T, want Grade, rules game.Rules, count int) []game.DealNumber {
	t.Helper()
	deals, next := make([]game.DealNumber, count), numbersAfter(5_000_000)
	for i := range deals {
		var err error
		if deals[i], err = Find(t.Context(), want, rules, next); err != nil {
			t.Fatal(err)
		}
	}
	return deals
}

// The steps between these two take hundreds of deals to tell apart, and the long tests do that.
func TestGreedyPlayWinsEasyDealsButNoExpertOnes(t *testing.T) {
	rules := game.DefaultRules()
	easy, expert := found(t, Easy, rules, 30), found(t, Expert, rules, 30)
	for _, g := range greedyPlayers {
		if e, x := g.percentWon(rules, easy), g.percentWon(rules, expert); e < 50 || x > 2 {
			t.Errorf("greedy play wins %.0f%% of the easy deals and %.0f%% of the expert ones", e, x)
		}
	}
}
