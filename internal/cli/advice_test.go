package cli

import (
	"fmt"
	"strings"
	"testing"

	"harpan/game"
	"harpan/internal/testdeals"
)

func TestHintGivesALegalMoveAndAReason(t *testing.T) {
	got := objects(t, run("4711 : 53 d\n", "hint", "--json"))[0]
	replayed := objects(t, run(fmt.Sprint("4711 : 53 d ", got["move"]), "replay", "--json"))[0]
	if replayed["played"] != 3.0 || got["reason"] == "" {
		t.Errorf("the hint %v replays as %v", got, replayed)
	}
	run("4711 : 53 d\n", "hint").wantText(t, AllWell, fmt.Sprintf("line 1: %v (%v)\n", got["move"], got["reason"]))
}

func TestAWonGameNeedsNoAdvice(t *testing.T) {
	s := testdeals.Sample(t)[0]
	line := lineOf(s.Deal, s.Moves)
	wantFields(t, objects(t, run(line, "hint", "--json", "--passes=unlimited"))[0], object{"move": ""})
	wantFields(t, objects(t, run(line, "autoplay", "--json", "--passes=unlimited"))[0],
		object{"won": true, "foundation": 52.0, "score": 208.0, "moves": ""})
}

func TestAutoplayAddsMovesThatReplayToItsResult(t *testing.T) {
	const start = "4711 : 53 d "
	r := run(start+"\nnonsense\n", "autoplay", "--json")
	got := objects(t, r)[0]
	end := fmt.Sprint(start, got["moves"])
	wantFields(t, objects(t, run(end, "replay", "--json"))[0], object{"won": got["won"], "foundation": got["foundation"], "score": got["score"]})
	wantFields(t, objects(t, run(end, "hint", "--json"))[0], object{"move": ""})
	if got["moves"] == "" || r.status != Failed || !strings.Contains(r.err, " of 1 game: ") || !strings.Contains(r.err, "95% interval") {
		t.Errorf("got %+v", r)
	}
}

func TestWilsonInterval(t *testing.T) {
	// Each bound is a root of (wins/games − p)² = z² p (1 − p) / games.
	for _, c := range []struct {
		wins, games int
		want        string
	}{{0, 10, "0.0000 0.2775"}, {10, 10, "0.7225 1.0000"}, {50, 100, "0.4038 0.5962"}} {
		if low, high := wilson(c.wins, c.games); fmt.Sprintf("%.4f %.4f", low, high) != c.want {
			t.Errorf("%d of %d: %v to %v, want %s", c.wins, c.games, low, high, c.want)
		}
	}
}

func TestTallyKeepsKronorAndPointsApart(t *testing.T) {
	s := testdeals.Sample(t)[0]
	won, err := game.Resume(game.Record{Rules: s.Rules(game.Vegas), Deal: s.Deal, Moves: s.Moves, Cursor: len(s.Moves)})
	if err != nil {
		t.Fatal(err)
	}
	var games tally
	for range 20 {
		games.add(won.Position())
		games.add(won.Start())
	}
	games.add(game.NewPosition(s.Deal, s.Rules(game.Standard)))
	const want = "Won 20 of 41 games: 48.8% (95% interval 34.3% to 63.5%)\n" +
		"Mean score: 78.0 kr (95% interval 37.2 to 118.8)\nMean score: 0.0 points\n"
	if games.String() != want {
		t.Errorf("got\n%vwant\n%s", games, want)
	}
}
