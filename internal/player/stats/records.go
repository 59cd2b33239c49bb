package stats

import (
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/store"
)

// Records are what a win did better than all earlier games of its category. A tie is no record.
type Records struct {
	// FirstWin has nothing to be measured against, and comes with no other record of its category.
	FirstWin bool
	// Each of these is the new best, or 0.
	Time   time.Duration
	Moves  int
	Score  game.Score
	Streak int

	// Days is the streak of days, if the win was of a daily deal and in time. MostDays says that it made the longest yet.
	Days     int
	MostDays bool
	// Trophy is that of the deal's month, if the win added a day to it. It is otherwise the zero value.
	Trophy Trophy
}

// RecordsOf returns the records that a game set when it ended.
func (p Past) RecordsOf(id game.ID) (r Records) {
	at := slices.IndexFunc(p.Games, func(g store.Summary) bool { return g.ID == id })
	if at < 0 || !p.Games[at].Won {
		return r
	}
	win, before, after := &p.Games[at], p, p
	before.Games, after.Games = p.Games[:at], p.Games[:at+1]
	if deal, isDaily := daily.Of(win.Facts); isDaily && MayWinItsDay(win) {
		r.measureDay(win, deal.Date, before.Calendar(win.Ended), after.Calendar(win.Ended))
	}
	if !win.Practice {
		r.measure(win, before.figures(CategoryOf(win.Facts, win.Rules)))
	}
	return r
}

func (p Past) figures(c Category) Figures {
	for _, s := range p.Sets() {
		if s.Category == c {
			return s.Figures
		}
	}
	return Figures{}
}

func (r *Records) measure(win *store.Summary, old Figures) {
	r.FirstWin = old.Wins == 0
	if r.FirstWin {
		return
	}
	if win.Played.Truncate(time.Second) < old.BestTime.Truncate(time.Second) { // as the clock shows them
		r.Time = win.Played
	}
	if win.Moves < old.FewestMoves {
		r.Moves = win.Moves
	}
	if win.Rules.Scoring == game.Standard && win.Score > old.BestScore {
		r.Score = win.Score
	}
	if old.Streak == old.BestStreak {
		r.Streak = old.Streak + 1
	}
}

func (r *Records) measureDay(win *store.Summary, date daily.Date, was, is Calendar) {
	if daily.EndedInTime(win.Facts) {
		r.Days, r.MostDays = is.Streak, was.BestStreak > 0 && is.BestStreak > was.BestStreak
	}
	if !was.Day(date).IsWon() {
		r.Trophy = is.Trophy(date)
	}
}
