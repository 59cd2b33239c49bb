package session

import (
	"time"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/internal/files/record"
)

// Practice returns a game that goes on from a record without counting, and
// without being mistaken for it. The record must have a deal; moves after an
// illegal one are left out. It starts with its first move of its own, so that
// the history never lists the same play twice.
func Practice(r game.Record) *game.Game {
	r.ID, r.Practice, r.Started, r.Ended = game.NewID(), true, time.Time{}, time.Time{}
	record.EndedByHelp.Clear(&r.Facts)
	if r.Cursor == 0 {
		r.Played = 0
	}
	g, _ := game.Resume(r)
	return g
}

// Again returns a game's deal from the start. It is practice, unless the game never began.
func Again(r game.Record) *game.Game {
	g := game.New(r.Deal, r.Rules)
	g.Facts.Origin, g.Facts.Day, g.Facts.Watched = r.Origin, r.Day, r.Watched
	if picked, graded := grade.Picked.Get(r.Facts); graded {
		grade.Picked.Set(&g.Facts, picked)
	}
	if theirs, contested := record.Rival(r.Facts); contested {
		record.SetRival(&g.Facts, theirs)
	}
	g.Facts.Practice = r.Practice || !r.Started.IsZero()
	g.Facts.UsedHints = r.UsedHints && !g.Facts.Practice
	return g
}
