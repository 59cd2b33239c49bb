package progress

import (
	"cmp"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
)

// Exercise is the position before one of the player's own mistakes.
type Exercise struct {
	Record  game.Record
	Mistake coach.Mistake
}

// place names an exercise, whichever version of the coach found it.
type place struct {
	Game game.ID `json:"game"`
	At   int     `json:"at"`
}

type attempt struct {
	place
	When  time.Time `json:"when"`
	Found bool      `json:"found"`
}

// Tried notes whether the player found a good move.
func (l *Ledger) Tried(e Exercise, found bool, when time.Time) {
	l.attempts.add(attempt{place{e.Record.ID, e.Mistake.At}, when, found})
}

// waits is how long a missed exercise rests after it has been found no times, once and twice. The third time is the last.
var waits = [...]time.Duration{0, 20 * time.Hour, 6 * 24 * time.Hour}

// standing is how an exercise has gone.
type standing struct {
	last   time.Time
	missed bool
	finds  int // since the last miss
}

func (s standing) due(now time.Time) bool {
	return s.missed && s.finds < len(waits) && now.Sub(s.last).Abs() >= waits[s.finds]
}

func (l *Ledger) standings() map[place]standing {
	all := map[place]standing{}
	for a := range l.attempts.all {
		if s := all[a.place]; a.Found {
			all[a.place] = standing{a.When, s.missed, s.finds + 1}
		} else {
			all[a.place] = standing{a.When, true, 0}
		}
	}
	return all
}

// A round is short, has room for something new, and does not dwell on one game.
const (
	roundLength  = 5
	mostRepeated = 3
	mostOfAGame  = 2
)

type candidate struct {
	id game.ID
	mistake
}

// Round picks the next exercises: missed ones that are due, and the dearest new mistakes
// of the latest games. It leaves out the deal in play, whose cards they could give away.
func (l *Ledger) Round(now time.Time, inPlay game.Deal) ([]Exercise, error) {
	entries, err := l.entries(func(game.Rules) bool { return true })
	standings := l.standings()
	var due, fresh []candidate
	for _, e := range slices.Backward(entries) {
		if e.report == nil {
			continue
		}
		taken := 0
		for _, m := range slices.SortedStableFunc(slices.Values(e.report.Mistakes), func(a, b mistake) int { return cmp.Compare(b.Cost, a.Cost) }) {
			s, tried := standings[place{e.ID, m.At}]
			// To one who knows that there is a move to find, "play on" is no exercise.
			if teaches := m.reason().Kind() != coach.GaveUp; teaches && !tried && taken < mostOfAGame {
				fresh, taken = append(fresh, candidate{e.ID, m}), taken+1
			} else if s.due(now) {
				due = append(due, candidate{e.ID, m})
			}
		}
	}
	slices.SortStableFunc(due, func(a, b candidate) int {
		return standings[place{a.id, a.At}].last.Compare(standings[place{b.id, b.At}].last)
	})
	first := min(len(due), mostRepeated)
	var round []Exercise
	for _, c := range slices.Concat(due[:first], fresh, due[first:]) {
		if e, sound := l.exercise(c); sound && e.Record.Deal.Cards() != inPlay.Cards() {
			round = append(round, e)
			if len(round) == roundLength {
				break
			}
		}
	}
	return round, err
}

// exercise finds a mistake in its game, and reports whether the two agree.
func (l *Ledger) exercise(c candidate) (Exercise, bool) {
	r, err := l.store.Game(c.id)
	better, unreadable := game.ParseMoves(c.Better)
	if err != nil || unreadable != nil || len(better) == 0 || c.At < 1 || c.At > r.Cursor || c.reason().Kind() == "" {
		return Exercise{}, false
	}
	p := game.NewPosition(r.Deal, r.Rules)
	for _, m := range slices.Concat(r.Moves[:c.At-1], better) {
		if p, err = p.Apply(m); err != nil {
			return Exercise{}, false
		}
	}
	return Exercise{r, coach.Mistake{At: c.At, Move: r.Moves[c.At-1], Better: better, Cost: c.Cost, Reason: c.reason()}}, true
}
