package books

import (
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store"
)

func TestSittingEndsAtABreakOfFourHours(t *testing.T) {
	now := time.Date(2026, 12, 6, 23, 0, 0, 0, time.UTC)
	ago := func(began, ended float64, score game.Score, practice bool) store.Summary {
		hours := func(h float64) time.Time { return now.Add(-time.Duration(h * float64(time.Hour))) }
		facts := game.Facts{Started: hours(began), Ended: hours(ended), Played: 6 * time.Minute, Practice: practice}
		return store.Summary{Facts: facts, Rules: game.DefaultRules(), Score: score, Won: score == 208}
	}
	for name, c := range map[string]struct {
		games []store.Summary
		want  Sitting
	}{
		"long ago":   {[]store.Summary{ago(5, 4, 208, false)}, Sitting{}},
		"an evening": {[]store.Summary{ago(12, 11, -2, false), ago(7, 6.5, 208, false), ago(3, 2.9, 208, true), ago(1, 0.5, -42, false)}, Sitting{Games: 2, Wins: 1, Vegas: true, Kronor: 166}},
		"fast clock": {[]store.Summary{ago(1, 0.9, -27, false), ago(0.5, 0.4, -2, false), ago(-8760, -8761, -32, false)}, Sitting{Games: 2, Vegas: true, Kronor: -29}},
		"slow clock": {[]store.Summary{ago(1, 0.9, -27, false), ago(8761, 8760, -32, false), ago(0.5, 0.4, -2, false)}, Sitting{Games: 2, Vegas: true, Kronor: -29}},
		"set right":  {[]store.Summary{ago(-8760, 1, -42, false)}, Sitting{Games: 1, Vegas: true, Kronor: -42}},
		"left open":  {[]store.Summary{ago(25, 24.1, 208, false), ago(24, 1, -42, false)}, Sitting{Games: 1, Vegas: true, Kronor: -42}},
	} {
		sortByEnd(c.games)
		got := sittingAt(now, c.games)
		if got.Began.After(now) {
			t.Errorf("%s: it began at %v", name, got.Began)
		}
		got.Began = time.Time{}
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
