package progress

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/internal/player/stats"
)

// mostGames is how far back the figures go for each kind of deal, without help and with it.
const mostGames = 300

// entry is a counted game, with its report if today's coach has made one.
type entry struct {
	id     game.ID
	at     time.Time
	pick   stats.Pick
	helped bool
	won    bool
	score  game.Score
	report *report
}

// Games are the latest counted games under one set of rules, judged or not. The value never changes.
type Games struct {
	// Pick is the kind of deal that is looked at. Kinds are never compared, since easy deals flatter.
	Pick  stats.Pick
	rules game.Rules
	// entries are those of every kind, oldest first.
	entries []entry
}

// Games reads the games under a set of rules since the statistics were reset, and looks at the kind of deal that is played most.
func (l *Ledger) Games(rules game.Rules) (Games, error) {
	past, err := l.store.Past()
	g := Games{rules: rules, entries: latest(past.Since(past.StatisticsReset), rules)}
	wanted := map[game.ID]game.Rules{}
	for _, e := range g.entries {
		wanted[e.id] = rules
	}
	reports := l.reports.find(wanted)
	for i, e := range g.entries {
		g.entries[i].report = reports[e.id]
	}
	if picks := g.Picks(); len(picks) > 0 {
		g.Pick = picks[0]
	}
	return g, err
}

func latest(games []store.Summary, rules game.Rules) []entry {
	type group struct {
		pick   stats.Pick
		helped bool
	}
	var entries []entry
	taken := map[group]int{}
	for _, s := range slices.Backward(games) {
		if s.Practice || s.Rules != rules {
			continue
		}
		own := group{stats.PickOf(s.Facts), record.HelpOf(s.Facts).Any()}
		if taken[own] < mostGames {
			taken[own]++
			entries = append(entries, entry{id: s.ID, at: s.Booked, pick: own.pick, helped: own.helped, won: s.Won, score: s.Score})
		}
	}
	slices.Reverse(entries)
	return entries
}

// Picks returns the kinds of deal that have been played, those with most of the recent games first.
func (g Games) Picks() []stats.Pick {
	recent := map[stats.Pick]int{}
	for _, e := range g.entries {
		recent[e.pick] = 0
	}
	for _, e := range g.entries[max(0, len(g.entries)-2*recentGames):] {
		recent[e.pick]++
	}
	return slices.SortedFunc(maps.Keys(recent), func(a, b stats.Pick) int { return cmp.Or(cmp.Compare(recent[b], recent[a]), cmp.Compare(a, b)) })
}

// JudgeNext returns the games with the newest unjudged one of their kind judged, or left out if its moves cannot be read.
func (l *Ledger) JudgeNext(ctx context.Context, g Games) Games {
	i := len(g.entries) - 1
	for i >= 0 && (g.entries[i].report != nil || g.entries[i].pick != g.Pick) {
		i--
	}
	if i < 0 {
		return g
	}
	var j coach.Judgement
	r, err := l.store.Game(g.entries[i].id)
	if err == nil {
		j, err = Judge(ctx, r)
	}
	switch {
	case err == nil:
		judged := reportOf(r, j)
		l.reports.add(judged)
		g.entries = slices.Clone(g.entries)
		g.entries[i].report = &judged
	case ctx.Err() == nil:
		g.entries = slices.Concat(g.entries[:i], g.entries[i+1:])
	}
	return g
}
