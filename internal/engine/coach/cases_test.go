package coach

import (
	"slices"
	"strings"
	"testing"

	"harpan/game"
)

func gameOf(t testing.TB, line string) *game.Game {
	t.Helper()
	deal, moves, err := game.ParseLine(line)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(deal, game.DefaultRules())
	playAll(t, g, moves...)
	return g
}

// lastMistake judges a game's last move alone, which is much quicker than the whole game.
func lastMistake(t *testing.T, g *game.Game) Mistake {
	t.Helper()
	at := g.MoveCount()
	s := stretch{{index: at - 1, before: g.Views()[at-1], move: g.Moves()[at-1]}}
	if err := newValuer(g.Rules()).judge(t.Context(), s, true); err != nil {
		t.Fatal(err)
	}
	m, told := mistakeOf(&s[0], Kronor, story{})
	if !told {
		t.Fatalf("%s: the last move is no mistake", describe(g))
	}
	checkClaim(t, g, m)
	return m
}

const wrongKing = "31415 : 76 76 57 5f d d d d d d d d wf 1f 4f 71x2"

func TestTheReasonNamesTheCauseAndTheCardThatSuffers(t *testing.T) {
	for line, want := range map[string][]string{
		"118 : 3f 54 5f 12 d d d w4 d 64 62 6f d wf 5f 35 7f d d d d d d d wf d d w4 w1 41x5 41 46 w6 d d": {
			"The draw covered the king of diamonds", "after first moving the four of clubs",
		},
		"5055 : 7f 7f 56 27 d d d wf d d d d d d d d d d w7 57 d wf 3f 1f 51 35 53x2": {"took the place that the five of hearts could have had"},
		wrongKing: {"the empty column that the king of hearts gets", "The queen of clubs would have gone on"},
		"71000060 : 61 d w5 w4 wf d d w1 41x2 34 23 wf 2f 62 64 56x2 67x3 6f d w3":  {"The three of diamonds took the place that the three of hearts needs"},
		"31002 : 7f d w6 d d w5 25 w5 w2 25x2 d wf d d d w6 46 d d d w3 63x4 61 w2": {"Taking the king of hearts now", "no longer comes on top next pass"},
	} {
		got := lastMistake(t, gameOf(t, line)).Reason.String()
		if slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(got, part) }) {
			t.Errorf("%s: %q lacks some of %q", line, got, want)
		}
	}
}

func TestAnAttemptPassesOnlyWhenTheChoiceIsMade(t *testing.T) {
	g := gameOf(t, wrongKing)
	m := lastMistake(t, g)
	for moves, want := range map[string]Verdict{"43": Open, "43 4f": Open, "43 4f 71x2": Worse, "43 4f d d w1": Good, game.FormatMoves(m.Better): Good} {
		if got, err := try(t, g, m, parse(t, moves)); err != nil || got.Verdict != want {
			t.Errorf("%s: %+v, %v; want verdict %d", moves, got, err, want)
		}
	}
}

func TestOneOversightIsOneMistake(t *testing.T) {
	// Moves 33 and 34 both draw while the four of diamonds can go up, and move 35 sends it up. Move 25 plays what the hints would at 24.
	g := gameOf(t, "514 : 65 d 36 d w1 d d d d d w4 4f d wf w5 75 d 73 7f 37x2 d d 3f 23 4f d 54x4 wf d wf 46x5 d d d 5f")
	j, err := Judge(t.Context(), g.Record(), Options{FreeStop: true})
	late := slices.DeleteFunc(slices.Clone(j.Mistakes), func(m Mistake) bool { return m.At < 33 })
	if err != nil || len(late) != 1 {
		t.Errorf("%+v, %v", late, err)
	}
	for _, m := range j.Mistakes {
		if len(m.Better) == 1 && m.Better[0] == g.Moves()[m.At] && m.Better[0].From != game.Waste {
			t.Errorf("move %d is blamed for leaving %v, which the next move plays", m.At, m.Better)
		}
	}
}

func TestEveryMoveIsRanked(t *testing.T) {
	g := gameOf(t, wrongKing)
	m := lastMistake(t, g)
	before := g.Views()[m.At-1]
	ranking, err := Rank(t.Context(), before)
	place, found := ranking.Place(m.Move)
	if err != nil || !found || len(ranking) != len(before.LegalMoves()) || ranking[0].Cost != 0 || ranking[0].Move != m.Better[0] {
		t.Fatalf("%+v, %v", ranking, err)
	}
	if c := ranking[place]; c.Cost != m.Cost || c.Value != ranking[0].Value-m.Cost {
		t.Errorf("%+v, where the mistake cost %v", c, m.Cost)
	}
}

func TestARunOfDrawsIsOneStep(t *testing.T) {
	g := gameOf(t, wrongKing)
	steps := Steps(g.Views()[g.MoveCount()-1], parse(t, "43 d d w1"))
	if len(steps) != 3 || !steps[1].Draws() || len(steps[1].Moves) != 2 || steps[1].After != steps[2].Before {
		t.Errorf("%+v", steps)
	}
}
