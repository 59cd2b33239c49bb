package books

import (
	"context"

	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/store"
	"harpan/ui/internal/loop"
	"harpan/ui/internal/session"
)

// Days keeps at hand what the table shows of the daily deals, since finding it out takes the disk.
type Days struct {
	disk    Disk
	session *session.Session
	store   memory

	job   loop.Job
	asked occasion
	// waiting says that no game on today's deals has ended.
	waiting bool
	// hopeless is the game on the table, if it is on a daily deal and has no day to win.
	hopeless game.ID
	// overtime is the game on the table, if it is on yesterday's deal and that day is not yet in the streak.
	overtime game.ID
}

// occasion is all that the answers depend on. The bank moves when games come from an import or another window.
type occasion struct {
	today          daily.Date
	game           game.ID
	practice, over bool
	bank           store.Kronor
}

// Follow finds out anew, if anything has changed that matters.
func (d *Days) Follow() {
	now, facts, rules := d.disk.loop.Now(), d.session.Game().Facts, d.session.Game().Rules()
	if d.playsToday() {
		d.waiting = false
	}
	at := occasion{daily.DateHere(now), facts.ID, facts.Practice, d.session.Over(), d.store.Bank()}
	if at == d.asked {
		return
	}
	d.asked = at
	deal, isDaily := daily.Of(facts)
	isYesterdays := isDaily && deal.Date == at.today-1
	type answers struct {
		played bool
		days   Calendar
	}
	Read(d.disk, &d.job, func(_ context.Context, archive Archive) (a answers, err error) {
		a.played, err = archive.store.PlayedDaily(at.today.String())
		if err == nil && isDaily && !at.over {
			a.days, err = archive.Calendar(now, deal.Date, rules)
		}
		return a, err
	}, func(a answers, err error) { // the calendar tells of any trouble, when it is opened
		d.waiting = !a.played && err == nil
		if a.days.Seen[deal] || a.days.Day(deal.Date).IsWon() {
			d.hopeless = at.game
		}
		if isYesterdays && !a.days.Seen[deal] && !a.days.WonInTime(deal.Date) {
			d.overtime = at.game
		}
	})
}

func (d *Days) playsToday() bool {
	deal, isDaily := daily.Of(d.session.Game().Facts)
	return isDaily && deal.Date == daily.DateHere(d.disk.loop.Now())
}

// TodayWaits reports whether neither of today's deals has been played, or lies on the table.
func (d *Days) TodayWaits() bool { return d.waiting && !d.playsToday() }

// MayWinItsDay reports whether the game on the table is on a daily deal that can still win a day in the calendar.
func (d *Days) MayWinItsDay() bool {
	facts := d.session.Game().Facts
	return facts.Origin == game.DailyDeal && facts.ID != d.hopeless
}

// IsLastChance reports whether the game on the table was begun before midnight, and alone can add that day to the streak.
func (d *Days) IsLastChance() bool {
	facts := d.session.Game().Facts
	return d.session.InProgress() && facts.ID == d.overtime && daily.StillInTime(facts, d.disk.loop.Now())
}

// seenThrough notes that a deal can no longer win its day.
func (d *Days) seenThrough(deal game.Deal) {
	if g := d.session.Game(); g.Deal().Cards() == deal.Cards() && !d.session.Over() {
		d.hopeless, d.overtime = g.Facts.ID, ""
	}
}
