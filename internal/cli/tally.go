package cli

import (
	"fmt"
	"math"

	"harpan/game"
)

// z95 is how many standard deviations hold 95% of a normal distribution.
const z95 = 1.959964

// tally sums up finished games.
type tally struct {
	games, wins     int
	vegas, standard sample
}

func (t *tally) add(end game.Position) {
	t.games++
	if end.Won() {
		t.wins++
	}
	switch end.Rules().Scoring {
	case game.Vegas:
		t.vegas.add(float64(end.Score()))
	case game.Standard:
		t.standard.add(float64(end.Score()))
	case game.NoScoring:
	}
}

// String returns a line for the wins and one for each kind of score, or nothing if there was no game.
func (t tally) String() string {
	if t.games == 0 {
		return ""
	}
	low, high := wilson(t.wins, t.games)
	return fmt.Sprintf("Won %d of %s: %.1f%% (95%% interval %.1f%% to %.1f%%)\n",
		t.wins, count(t.games, "game"), 100*float64(t.wins)/float64(t.games), 100*low, 100*high) +
		t.vegas.mean("kr") + t.standard.mean("points")
}

// wilson returns Wilson's 95% interval for a share, which holds also with few wins or none.
func wilson(wins, games int) (low, high float64) {
	w, n := float64(wins), float64(games)
	centre, spread := w+z95*z95/2, z95*math.Sqrt(w*(n-w)/n+z95*z95/4)
	return max(0, centre-spread) / (n + z95*z95), (centre + spread) / (n + z95*z95)
}

type sample struct{ n, sum, squares float64 }

func (s *sample) add(x float64) { s.n, s.sum, s.squares = s.n+1, s.sum+x, s.squares+x*x }

func (s sample) mean(unit string) string {
	if s.n == 0 {
		return ""
	}
	mean := s.sum / s.n
	text := fmt.Sprintf("Mean score: %.1f %s", mean, unit)
	// Scores are far from normal, so the usual interval says little of a few games.
	const enough = 30
	if s.n >= enough {
		spread := z95 * math.Sqrt(max(0, s.squares-s.sum*mean)/(s.n-1)/s.n)
		text += fmt.Sprintf(" (95%% interval %.1f to %.1f)", mean-spread, mean+spread)
	}
	return text + "\n"
}
