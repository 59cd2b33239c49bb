package store

import (
	"testing"
	"time"

	"harpan/game"
)

func TestPlayedDailyIsKnownBeforeAndAfterTheHistoryIsRead(t *testing.T) {
	d := newDevice(t)
	s := d.start()
	g := game.New(game.DealNumber(7).Deal(), game.DefaultRules())
	g.Facts.Origin, g.Facts.Day, g.Facts.Started, g.Facts.Ended = game.DailyDeal, "2026-12-24", time.Now(), time.Now()
	s.Finish(g.Record(), game.New(game.DealNumber(8).Deal(), game.DefaultRules()).Record())
	check := func(when string) {
		for day, want := range map[string]bool{"2026-12-24": true, "2026-12-25": false} {
			if got, err := s.PlayedDaily(day); got != want || err != nil {
				t.Errorf("%s, %s: %v, %v", when, day, got, err)
			}
		}
	}
	check("at once")
	s = d.restart(s)
	check("after a start")
	if _, err := s.Past(); err != nil {
		t.Fatal(err)
	}
	check("once it is read")
}
