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

	// Days is the streak of days, if the win added today to it. MostDays says that none has been as long.
	Days     int
	MostDays bool
}

// RecordsOf returns the records that a game set when it ended.
func (p Past) RecordsOf(id game.ID) (r Records) {
	at := slices.IndexFunc(p.Games, func(g store.Summary) bool { return g.ID == id })
	if at < 0 || !p.Games[at].Won {
		return r
	}
	win, before, after := &p.Games[at], p, p
	before.Games, after.Games = p.Games[:at], p.Games[:at+1]
	if win.Origin == game.DailyDeal {
		today := daily.EndedOn(win.Facts)
		if was, is := before.Calendar(today), after.Calendar(today); is.Streak > was.Streak {
			r.Days, r.MostDays = is.Streak, was.BestStreak > 0 && is.BestStreak > was.BestStreak
		}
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
