package game

import (
	"testing"
	"time"
)

func TestScoreOfTheDeal(t *testing.T) {
	for scoring, want := range map[Scoring]Score{Vegas: -52, Standard: 0, NoScoring: 0} {
		if got := NewPosition(DealNumber(1).Deal(), Rules{Draw: DrawThree, Scoring: scoring}).Score(); got != want {
			t.Errorf("%v starts at %d, want %d", scoring, got, want)
		}
	}
}

func TestScoreOfEachEvent(t *testing.T) {
	for _, c := range []struct {
		name            string
		draw            Draw
		on              layout
		move            string
		vegas, standard Score
	}{
		{"a draw", DrawOne, layout{stock: "2C"}, "d", 0, 0},
		{"waste to column", DrawOne, layout{waste: "KH"}, "w1", 0, 5},
		{"waste to foundation", DrawOne, layout{waste: "AH"}, "wf", 5, 10},
		{"column to foundation", DrawOne, layout{columns: "AH"}, "1f", 5, 10},
		{"column to foundation, and a card turns up", DrawOne, layout{columns: "9C|AH"}, "1f", 5, 15},
		{"between columns", DrawOne, layout{columns: "9C|7C 6H / 7S"}, "12", 0, 0},
		{"between columns, and a card turns up", DrawOne, layout{columns: "9C|6H 5S / 7S"}, "12x2", 0, 5},
		{"foundation to column", DrawOne, layout{columns: "7S", up: "6H"}, "H1", -5, -15},
		{"turning over in Draw 1", DrawOne, layout{waste: "2C"}, "d", 0, -100},
		{"turning over in Draw 3", DrawThree, layout{waste: "2C"}, "d", 0, 0},
	} {
		for scoring, want := range map[Scoring]Score{Vegas: c.vegas, Standard: c.standard, NoScoring: 0} {
			p := c.on.under(t, Rules{Draw: c.draw, Scoring: scoring})
			p.score = 500
			if got := after(t, p, c.move).Score() - p.score; got != want {
				t.Errorf("%s scores %d in %v, want %d", c.name, got, scoring, want)
			}
		}
	}
}

func TestStandardScoreStopsAtZero(t *testing.T) {
	p := layout{columns: "2S", waste: "9C AH"}.under(t, Rules{Draw: DrawOne, Scoring: Standard})
	for moves, want := range map[string]Score{"wf": 10, "wf H1": 0, "wf d": 0, "wf H1 1f": 10} {
		if got := after(t, p, moves).Score(); got != want {
			t.Errorf("after %q the score is %d, want %d", moves, got, want)
		}
	}
}

func TestTimeBonus(t *testing.T) {
	for _, c := range []struct {
		scoring Scoring
		played  time.Duration
		want    Score
	}{
		{Standard, 0, 23_333},
		{Standard, 29 * time.Second, 23_333},
		{Standard, 30_999 * time.Millisecond, 23_333},
		{Standard, 31 * time.Second, 22_580},
		{Standard, 100 * time.Second, 7000},
		{Standard, 700_001 * time.Second, 0},
		{Vegas, time.Minute, 0},
		{NoScoring, time.Minute, 0},
	} {
		if got := c.scoring.TimeBonus(c.played); got != c.want {
			t.Errorf("%v after %v: bonus %d, want %d", c.scoring, c.played, got, c.want)
		}
	}
}

func TestVegasResult(t *testing.T) {
	for cards, want := range map[int]Score{0: -52, 10: -2, 11: 3, 52: 208} {
		if got := VegasResult(cards); got != want {
			t.Errorf("%d cards pay %d, want %d", cards, got, want)
		}
	}
}

func TestShuttlingACardEarnsNothing(t *testing.T) {
	for _, scoring := range []Scoring{Vegas, Standard} {
		p := after(t, layout{columns: "2S AH"}.under(t, Rules{Draw: DrawOne, Scoring: scoring}), "1f")
		if got := after(t, p, "H1 1f H1 1f H1 1f").Score(); got > p.Score() {
			t.Errorf("%v: shuttling raised the score from %d to %d", scoring, p.Score(), got)
		}
	}
}
