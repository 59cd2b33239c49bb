package practice

import (
	"cmp"
	"time"

	"harpan/game"
	"harpan/internal/engine/puzzle"
	"harpan/internal/files/store"
)

// Results are what a player's tries add up to.
type Results struct {
	// Ratings has the first rating, and the one after each first try at a puzzle.
	Ratings []Rating
	// Began and Latest are the times of the first and the last of those tries.
	Began, Latest time.Time

	solved    map[puzzle.Theme][]bool // by first try, oldest first
	standings map[name]standing
}

func resultsOf(tries []store.Try) Results {
	r := Results{Ratings: []Rating{FirstRating}, solved: map[puzzle.Theme][]bool{}, standings: map[name]standing{}}
	for i, t := range tries {
		n, theme, level := parseSubject(t.Subject)
		s, tried := r.standings[n]
		if !tried && level >= puzzle.Easiest && level <= puzzle.Hardest {
			r.Ratings, r.solved[theme] = append(r.Ratings, r.Rating().After(level, t.Found)), append(r.solved[theme], t.Found)
			r.Began, r.Latest = cmp.Or(r.Began, t.At), t.At
		}
		r.standings[n] = s.after(t, i)
	}
	return r
}

// Rating returns the present one.
func (r Results) Rating() Rating { return r.Ratings[len(r.Ratings)-1] }

// recentTries is how many first tries stand for how someone does now.
const recentTries = 10

// Trend returns how much the latest puzzles, so many of them, have changed the rating.
func (r Results) Trend() (change Rating, puzzles int) {
	puzzles = min(len(r.Ratings)-1, recentTries)
	return r.Rating() - r.Ratings[len(r.Ratings)-1-puzzles], puzzles
}

// Score counts the puzzles that were Solved at the first try, of those Tried.
type Score struct{ Solved, Tried int }

// In returns the score in the latest puzzles of a theme.
func (r Results) In(theme puzzle.Theme) (s Score) {
	all := r.solved[theme]
	for _, solved := range all[max(0, len(all)-recentTries):] {
		s.Tried++
		if solved {
			s.Solved++
		}
	}
	return s
}

// Weakest returns the theme with the lowest score, of those that the rules have, that have been tried a few times and missed once.
func (r Results) Weakest(rules game.Rules) (weakest puzzle.Theme, found bool) {
	const fewestTries = 3
	lowest := Score{1, 1}
	for _, theme := range puzzle.Themes(rules) {
		if s := r.In(theme); s.Tried >= fewestTries && s.Solved*lowest.Tried < lowest.Solved*s.Tried {
			weakest, lowest = theme, s
		}
	}
	return weakest, weakest != ""
}

func (r Results) tried(n name) bool {
	_, tried := r.standings[n]
	return tried
}

// standing is how a task has gone.
type standing struct {
	// last is the time of the latest try, and turn its place among all tries.
	last   time.Time
	turn   int
	missed bool
	finds  int // since the last miss
}

func (s standing) after(t store.Try, turn int) standing {
	s.turn = turn
	if t.At.After(s.last) { // a try under a clock that was set back shortens no rest
		s.last = t.At
	}
	if t.Found {
		s.finds++
	} else {
		s.missed, s.finds = true, 0
	}
	return s
}

// rests are how long a missed task stays away after it has been found once and twice. The third time is the last.
var rests = [...]time.Duration{20 * time.Hour, 6 * 24 * time.Hour}

func (s standing) due(now time.Time) bool {
	return s.missed && (s.finds == 0 || s.finds <= len(rests) && now.Sub(s.last) >= rests[s.finds-1])
}
