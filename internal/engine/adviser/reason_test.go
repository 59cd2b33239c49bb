package adviser

import (
	"slices"
	"strings"
	"testing"

	"harpan/game"
)

// scenes plays a game to its end and returns each hint on the way.
func scenes(t *testing.T, g *game.Game) []scene {
	t.Helper()
	var all []scene
	var positions []game.Position
	add := func(h Hint) {
		all = append(all, scene{Hint: h, card: h.Reason.Card, other: h.Reason.Other, before: g.Position()})
		positions = append(positions, g.Position())
	}
	for {
		// As in Autoplay, a plan is made once and not again for each of its hints.
		p, err := currentPlan(t.Context(), g.Views())
		if err != nil {
			t.Fatal(err)
		}
		if len(p.moves) == 0 {
			break
		}
		for ; len(p.moves) > 0; p.moves = p.moves[1:] {
			add(Hint{Move: p.moves[0].move, Found: true, Reason: explain(p)})
			play(t, g, p.moves[0].move)
		}
	}
	add(advise(t, g))
	for i := range all {
		all[i].future = positions[i+1:]
	}
	return all
}

// checkReasons checks every reason in a game, and counts their kinds.
func checkReasons(t *testing.T, g *game.Game, given map[Kind]int) {
	t.Helper()
	for _, s := range scenes(t, g) {
		kind := s.Reason.Kind
		given[kind]++
		if !claims[kind](s) {
			t.Errorf("%s: %v is not explained by %q", describe(g), s.Move, s.Reason)
		}
		if !s.explainsDelay() {
			t.Errorf("%s: %v: %q does not say why a turn-up waits", describe(g), s.Move, s.Reason)
		}
		unseen := s.before.View().Unseen()
		if slices.Contains(unseen, s.card) || slices.Contains(unseen, s.other) || strings.Contains(s.Reason.String(), "{{") {
			t.Errorf("%s: %q names a card that is missing or unseen", describe(g), s.Reason)
		}
	}
}

func TestEveryKindOfReasonIsGivenAndTrue(t *testing.T) {
	given := map[Kind]int{}
	checkReasons(t, needsTwoTakeBacks(t), given)
	variants := everyVariant()
	for i := 0; len(given) < len(Kinds()) && i < 200; i++ {
		// A stride that shares no factor with the number of variants mixes them from the start.
		checkReasons(t, game.New(game.DealNumber(i+1).Deal(), variants[i*7%len(variants)]), given)
	}
	for _, kind := range Kinds() {
		if given[kind] == 0 {
			t.Errorf("%s was never given", kind.ID())
		}
	}
}

// needsTwoTakeBacks returns a game whose only way on starts with two hearts coming down.
func needsTwoTakeBacks(t *testing.T) *game.Game {
	t.Helper()
	deal, moves, err := game.ParseLine("2760 : 67 35 d d 35 13 41 41 54x3 57 d w4 34x2 d 13x2 5f w2 31x2 13x2 31x2 d wf d 13x2 4f " +
		"d w1 H4 2f C2 2f d d C2 2f 4f C2 2f H4 4f C2 7f H7 d d H4 4f 2f C2 H4 d d 4f 2f 7f 5f d 5f " +
		"w1 15x2 d d 51x2 w1 35x2 13x3 31x3 13x3 51x2 15x2 d 31x3 d w6 76x2 wf d d w1 d w1 wf 2f 72 " +
		"61x4 ")
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(deal, game.Rules{Draw: game.DrawThree, Scoring: game.Standard, Passes: game.ThreePasses, WholeRuns: true})
	for _, m := range moves {
		play(t, g, m)
	}
	return g
}

func TestAHintSaysWhyATurnUpWaits(t *testing.T) {
	deal, moves, _ := game.ParseLine("31415 : 76 76 57 5f d d d d d d d d wf 1f 4f 43 4f")
	g := game.New(deal, game.DefaultRules())
	for _, m := range moves {
		play(t, g, m)
	}
	const want = "The king of diamonds waits: its place is kept for the king of hearts"
	if got := advise(t, g).Reason.String(); !strings.HasSuffix(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestReasonInEnglish(t *testing.T) {
	r := Reason{Kind: WaitForNextPass, Card: game.NewCard(5, game.Hearts), Other: game.NewCard(game.Queen, game.Spades)}
	const want = "Wait with the five of hearts: drawing first brings the queen of spades within reach next pass"
	if r.String() != want {
		t.Errorf("got %q", r)
	}
}
