package history

import (
	"cmp"
	"slices"
	"time"

	"harpan/game"
)

// firstPossibleDay is before there was a Harpan. A clock that shows less has been reset, as by a flat battery.
var firstPossibleDay = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// AfterResets returns t, or the first moment after every reset if t is before
// it. A clock that was set back must not hide new games.
func (x *Index) AfterResets(t time.Time) time.Time {
	for _, at := range x.resetAt {
		if !t.After(at) {
			t = at.Add(time.Millisecond)
		}
	}
	return t
}

// latest returns the time of the last game or reset, or zero.
func (x *Index) latest() time.Time {
	times := x.resetAt[:]
	if games := x.inOrder(); len(games) > 0 {
		times = append(times, games[len(games)-1].Booked)
	}
	return slices.MaxFunc(times, time.Time.Compare)
}

// nextReset returns a reset that covers every game, and that has never been undone.
func (x *Index) nextReset(ledger Ledger, now time.Time) reset {
	if latest := x.latest(); !now.After(latest) {
		now = latest.Add(time.Nanosecond)
	}
	r := reset{ledger, now.UTC()}
	for x.undone[r] {
		r.at = r.at.Add(time.Nanosecond)
	}
	return r
}

// isAhead reports whether a fast clock has left games or resets that are dated after now.
func (x *Index) isAhead(now time.Time) bool {
	return now.After(firstPossibleDay) && x.latest().After(now)
}

// broughtBack returns an index in which all that was dated after now is dated now, a nanosecond
// apart and in the same order. Each reset thus hides the same games as before.
func (x *Index) broughtBack(now time.Time) *Index {
	var moments []time.Time
	for _, g := range x.games {
		moments = append(moments, g.Booked)
	}
	for _, o := range x.others {
		if o.reset != nil {
			moments = append(moments, o.reset.at)
		}
	}
	moments = slices.DeleteFunc(moments, func(t time.Time) bool { return !t.After(now) })
	slices.SortFunc(moments, time.Time.Compare)
	redated := func(t time.Time) time.Time {
		place, _ := slices.BinarySearchFunc(moments, t, time.Time.Compare)
		return now.Add(time.Duration(place + 1)).UTC()
	}

	back := newIndex(0)
	for _, o := range x.others {
		if o.reset != nil && o.reset.at.After(now) {
			// The old one is undone, so that no import brings it back.
			moved := reset{o.reset.ledger, redated(o.reset.at)}
			back.addOther(other{entry{undone: o.reset}, o.reset.undoneLine()})
			o = other{entry{reset: &moved}, moved.line()}
		}
		back.addOther(o)
	}
	for _, g := range x.inOrder() {
		if g.Booked.After(now) {
			moved := *g
			moved.Booked, moved.redated = redated(g.Booked), true
			g = &moved
		}
		back.addGame(g)
	}
	return back
}

// corrects reports whether g is the same game as old, brought back from the date that a fast clock gave it.
func (g *Game) corrects(old *Game) bool {
	// A line that has lost its booking time is booked at the game's end, which corrects nothing.
	return g.Booked.Before(old.Booked) && !g.Booked.Equal(g.Ended)
}

// Misdated returns, for the games that are dated well after now, when they were played at
// the latest: before the next game that was added to the file.
func (x *Index) Misdated(now time.Time) map[game.ID]time.Time {
	const clocksMayDiffer = time.Hour
	games := x.inOrder()
	first, _ := slices.BinarySearchFunc(games, now.Add(clocksMayDiffer), func(g *Game, t time.Time) int { return g.Booked.Compare(t) })
	if first == len(games) {
		return nil
	}
	byPlace := func(a, b *Game) int { return cmp.Compare(a.source.offset, b.source.offset) }
	timely, played := slices.SortedFunc(slices.Values(games[:first]), byPlace), map[game.ID]time.Time{}
	for _, g := range games[first:] {
		next, _ := slices.BinarySearchFunc(timely, g, byPlace)
		if next == len(timely) || g.source.offset < 0 {
			continue
		}
		if at := x.AfterResets(timely[next].Booked.Add(-time.Nanosecond)); at.Before(g.Booked) {
			played[g.ID] = at
		}
	}
	return played
}
