package daily

import (
	"testing"
	"time"

	"harpan/game"
)

var christmasEve = Deal{First + 23, Easy}

// here returns a time in December 2026 on the device's clock.
func here(day, hour, minute int) time.Time {
	return time.Date(2026, time.December, day, hour, minute, 0, 0, time.Local)
}

func TestAGameBegunOnItsDateIsInTimeUntilFour(t *testing.T) {
	for name, c := range map[string]struct {
		started, ended time.Time
		want           bool
	}{
		"within the day":         {here(24, 10, 0), here(24, 10, 9), true},
		"over midnight":          {here(24, 23, 58), here(25, 0, 2), true},
		"the last minute":        {here(24, 0, 0), here(25, 3, 59), true},
		"at four":                {here(24, 23, 58), here(25, 4, 0), false},
		"the night after":        {here(24, 23, 58), here(26, 0, 2), false},
		"begun after midnight":   {here(25, 0, 0), here(25, 0, 5), false},
		"begun early, ended on":  {here(23, 23, 0), here(24, 0, 5), true},
		"begun early, ended off": {here(23, 23, 0), here(25, 0, 5), false},
	} {
		older := game.Facts{Started: c.started.UTC(), Ended: c.ended.UTC()}
		christmasEve.Mark(&older)
		noted := older
		NoteStart(&noted)
		going := noted
		going.Ended = time.Time{}
		NoteEnd(&noted)
		if EndedInTime(older) != c.want || EndedInTime(noted) != c.want || StillInTime(going, c.ended) != c.want {
			t.Errorf("%s: with no zone %v, with one %v, in progress %v", name, EndedInTime(older), EndedInTime(noted), StillInTime(going, c.ended))
		}
	}
}

func TestADealThatHasNotBegunIsInTimeOnlyOnItsDate(t *testing.T) {
	var f game.Facts
	christmasEve.Mark(&f)
	if !StillInTime(f, here(24, 23, 59)) || StillInTime(f, here(25, 0, 1)) || StillInTime(game.Facts{}, here(1, 12, 0)) {
		t.Error("the date does not decide")
	}
}

// Files hold these lines. Each case goes the same way in whatever zone the device is now.
func TestAJourneyChangesNoGame(t *testing.T) {
	utc := func(day, hour int) time.Time { return time.Date(2026, time.December, day, hour, 30, 0, 0, time.UTC) }
	for _, c := range []struct {
		started, ended time.Time
		stored         string
		want           bool
	}{
		{utc(25, 9), utc(25, 13), "start-offset: -600\nfinished-on: 2026-12-25\nfinish-offset: -600\n", true},  // 23:30 to 03:30
		{utc(25, 9), utc(25, 14), "start-offset: -600\nfinished-on: 2026-12-25\nfinish-offset: -600\n", false}, // to 04:30
		{utc(24, 11), utc(24, 12), "start-offset: 780\nfinished-on: 2026-12-25\nfinish-offset: 780\n", false},  // from 00:30
		{utc(24, 22), utc(25, 7), "start-offset: 60\nfinished-on: 2026-12-25\nfinish-offset: -300\n", true},    // flown west
		{utc(25, 9), utc(25, 9), "finished-on: 2026-12-24\n", true},                                            // it counted in an older release
	} {
		f := game.Facts{Origin: game.DailyDeal, Day: "2026-12-24", Started: c.started, Ended: c.ended, Unknown: c.stored}
		if got := EndedInTime(f); got != c.want {
			t.Errorf("%v to %v with %q: got %v", c.started, c.ended, c.stored, got)
		}
	}
}
