package daily

import (
	"time"

	"harpan/game"
	"harpan/internal/files/facts"
	"harpan/internal/zone"
)

// graceHours is how long after midnight a game that was begun on its date is still in time.
const graceHours = 4

// Files keep times in UTC, so without these a journey could move a game to another day, and break a streak.
var (
	// finishedOn is the device's date at the end. It is all that the older releases write and read.
	finishedOn = facts.Text("finished-on")
	// The offsets are the device's minutes east of UTC at the first move, and at the end.
	startOffset  = facts.Number[int]("start-offset")
	finishOffset = facts.Number[int]("finish-offset")
)

// NoteStart keeps the device's zone with a daily game that has just had its first move.
func NoteStart(f *game.Facts) {
	if f.Origin == game.DailyDeal {
		startOffset.Set(f, minutesEast(f.Started))
	}
}

// NoteEnd keeps the device's zone and date with a daily game that has just ended.
func NoteEnd(f *game.Facts) {
	if f.Origin == game.DailyDeal {
		finishedOn.Set(f, DateHere(f.Ended).String())
		finishOffset.Set(f, minutesEast(f.Ended))
	}
}

func minutesEast(t time.Time) int {
	_, seconds := zone.Local(t).Zone()
	return seconds / 60
}

// wherePlayed returns a time of a game in the zone that was noted with it, or else in the device's present one.
func wherePlayed(t time.Time, offset facts.Key[int], f game.Facts) time.Time {
	if minutes, noted := offset.Get(f); noted {
		return t.In(time.FixedZone("", minutes*60))
	}
	return zone.Local(t)
}

// EndedInTime reports whether a finished daily game, if it was won, adds its day to the streak.
func EndedInTime(f game.Facts) bool {
	d, isDaily := Of(f)
	end := wherePlayed(f.Ended, finishOffset, f)
	endedOn, err := ParseDate(finishedOn.Of(f))
	if err != nil {
		endedOn = DateOf(end)
	}
	return isDaily && (endedOn == d.Date || d.Date.inGrace(f, end))
}

// StillInTime reports whether a daily game that is not over would be in time if it were won now.
func StillInTime(f game.Facts, now time.Time) bool {
	d, isDaily := Of(f)
	return isDaily && (DateHere(now) == d.Date || d.Date.inGrace(f, zone.Local(now)))
}

// inGrace reports whether a game was begun on the date, and the clock does not yet show four the next morning.
func (d Date) inGrace(f game.Facts, clock time.Time) bool {
	if f.Started.IsZero() || DateOf(wherePlayed(f.Started, startOffset, f)) != d {
		return false
	}
	return DateOf(clock) <= d || DateOf(clock) == d+1 && clock.Hour() < graceHours
}
