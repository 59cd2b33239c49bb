package text

import (
	"harpan/internal/engine/grade"
	"harpan/internal/files/store"
	"harpan/internal/player/stats"
)

// Grade says in a sentence how hard a game's deal was.
func (c *Catalog) Grade(g grade.Grade) string { return c.Get("grade." + ID(g.String())) }

// Dealing returns the message that names a way to pick deals.
func Dealing(d store.Deals) ID {
	return [...]ID{
		store.DealsRandom: "dealing.random", store.DealsWinnable: "dealing.winnable",
		store.DealsEasy: "dealing.easy", store.DealsMedium: "dealing.medium", store.DealsHard: "dealing.hard", store.DealsExpert: "dealing.expert",
	}[d]
}

// Pick says in a word or two how a deal was picked.
func (c *Catalog) Pick(p stats.Pick) string { return c.Get("pick." + ID(p.String())) }

// Deals names the deals of a category, apart from its rules.
func (c *Catalog) Deals(category stats.Category) string {
	name := c.Get("deals." + ID(category.Pick.String()))
	if category.Watched {
		name += Separator + c.Get("stats.watched")
	}
	return name
}

// Records names each record that a win set among games like it.
func (c *Catalog) Records(r stats.Records) (lines []string) {
	add := func(set bool, line string) {
		if set {
			lines = append(lines, line)
		}
	}
	add(r.FirstWin, c.Get("record.first_win"))
	add(r.Time > 0, c.Fill("record.time", With{"Time": Clock(r.Time)}))
	add(r.Moves > 0, c.Count("record.moves", r.Moves))
	add(r.Score > 0, c.Count("record.score", int(r.Score)))
	add(r.Streak > 0, c.Count("record.streak", r.Streak))
	return lines
}

// Streak tells of the streak of days that a win stands in. It is empty if there is none.
func (c *Catalog) Streak(r stats.Records) string {
	switch {
	case r.MostDays:
		return c.Count("record.most_days", r.Days)
	case r.Days > 0:
		return c.Count("record.days", r.Days)
	default:
		return ""
	}
}
