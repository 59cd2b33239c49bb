package store

import (
	"slices"
	"strings"
	"testing"
	"time"

	"harpan/game"
	"harpan/internal/files/store/internal/history"
)

// The sample has four games of one night, and the second is dated a year ahead.
var fastClockNight = time.Date(2026, 12, 29, 3, 0, 0, 0, time.UTC)

func begunAt(at time.Time) func(*game.Record) { return func(r *game.Record) { r.Started = at } }

func resetAt(s *Store, ledger history.Ledger, now time.Time) Standing {
	check(s.historySaver.now())
	must(s.log.Reset(ledger, now))
	return must(s.Standing())
}

func TestResetAfterAFastClockHidesOnlyWhatWasPlayedBeforeIt(t *testing.T) {
	d, sample := newDevice(t), readFile("testdata/fast-clock-history.txt")
	writeFile(d.historyPath(), sample)
	s, far := d.start(), newDevice(t).start()
	must(far.Merge(addition(sample)))
	finish(far, easyGame(0, 52, begunAt(fastClockNight.AddDate(0, 1, 0))))

	resetAt(s, history.Bank, fastClockNight)
	standing := resetAt(s, history.Statistics, fastClockNight.Add(time.Second))
	if standing.BankReset.Sub(fastClockNight) > time.Millisecond || standing.StatisticsReset.Sub(fastClockNight) > time.Second {
		t.Errorf("the resets are dated %+v", standing)
	}
	s = d.restart(s)
	wantCounted(t, s, 0, 0)
	if ahead := must(s.Game("G000000000000001")); ahead.Ended.Year() != 2027 {
		t.Errorf("the game's own record was changed to %v", ahead.Ended)
	}

	before := addition(exported(far))
	if e := must(far.Merge(addition(exported(s)))); e.Hidden != 4 {
		t.Errorf("the import did %+v", e)
	}
	must(s.Merge(before))
	wantCounted(t, far, 1, 208)
	wantCounted(t, d.restart(s), 1, 208)
	d.wantTold()
}

func TestResetBringsBackAResetFromAFastClock(t *testing.T) {
	d, now := newDevice(t), epoch.Add(time.Hour)
	s := d.start()
	finish(s, easyGame(0, 52))
	resetAt(s, history.Statistics, now.AddDate(1, 0, 0))
	finish(s, easyGame(1, 11))
	old := addition(exported(s))

	standing := resetAt(s, history.Bank, now)
	if standing.BankReset.Sub(now) > time.Millisecond || standing.StatisticsReset.Sub(now) > time.Millisecond {
		t.Errorf("the resets are dated %+v", standing)
	}
	if must(s.Merge(old)).Changes {
		t.Error("an old export brought the wrong dates back")
	}
	wantCounted(t, d.restart(s), 1, 0)
	d.wantTold()
}

func TestResetWithAFlatClockRedatesNothing(t *testing.T) {
	s := newDevice(t).start()
	finish(s, easyGame(0, 52))
	line := slices.Collect(strings.Lines(exported(s)))[1]
	resetAt(s, history.Bank, time.Unix(60, 0))
	finish(s, easyGame(1, 11, begunAt(time.Unix(120, 0))))
	wantCounted(t, s, 2, 3)
	if !strings.Contains(exported(s), line) {
		t.Error("the game was given the clock's date")
	}
}

func TestGameFromAFastClockKeepsItsPlaceAmongTheOthers(t *testing.T) {
	d := newDevice(t)
	games := []game.Record{easyGame(0, 52), easyGame(1, 2, begunAt(time.Now().AddDate(1, 0, 0))), easyGame(2, 52), easyGame(3, 52)}
	d.play(games...)
	for i, g := range must(d.start().Past()).Games {
		if g.ID != games[i].ID {
			t.Errorf("game %d ended at %v", i, g.Ended)
		}
	}
}
