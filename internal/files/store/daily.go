package store

import (
	"slices"

	"harpan/game"
	"harpan/internal/files/store/internal/history"
)

// PlayedDaily reports whether a game on one of a recent day's deals has ended.
// It is asked at every start, and so does not read all of a long history.
func (s *Store) PlayedDaily(day string) (bool, error) {
	isOfDay := func(f game.Facts) bool { return f.Origin == game.DailyDeal && f.Day == day }
	if slices.ContainsFunc(s.unbooked().Games, func(r game.Record) bool { return isOfDay(r.Facts) }) {
		return true, nil
	}
	return s.log.AnyRecent(func(g *history.Game) bool { return isOfDay(g.Facts) })
}
