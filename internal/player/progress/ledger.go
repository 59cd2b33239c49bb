package progress

import (
	"context"
	"path/filepath"
	"slices"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/store"
)

// Ledger keeps the judgements of a player's games.
// Its methods wait for the disk, and may be called from any goroutine.
type Ledger struct {
	store   *store.Store
	reports journal[report]
}

// Open returns the ledger of a store's games. It reads nothing until it is asked.
func Open(s *store.Store, folders store.Folders) *Ledger {
	l := &Ledger{store: s}
	l.reports.path = filepath.Join(folders.State, "judgements.jsonl")
	return l
}

// report is what is kept of a judgement.
type report struct {
	Game     game.ID        `json:"game"`
	Version  string         `json:"version"`
	Expected coach.Amount   `json:"expected"`
	Cost     coach.Amount   `json:"cost"`
	Accuracy coach.Accuracy `json:"accuracy"`
	Mistakes []mistake      `json:"mistakes,omitempty"`
}

type mistake struct {
	At     int          `json:"at"`
	Better string       `json:"better"`
	Cost   coach.Amount `json:"cost"`
	coach.Reason
}

func (m mistake) reason() coach.Reason { return m.Reason }

// Keep notes the judgement of a finished game.
func (l *Ledger) Keep(r game.Record, j coach.Judgement) { l.keep(r, j) }

func (l *Ledger) keep(r game.Record, j coach.Judgement) *report {
	kept := report{Game: r.ID, Version: coach.Version(r.Rules), Expected: j.Expected, Cost: j.Cost, Accuracy: j.Accuracy}
	for _, m := range j.Mistakes {
		kept.Mistakes = append(kept.Mistakes, mistake{m.At, game.FormatMoves(m.Better), m.Cost, m.Reason})
	}
	l.reports.add(kept)
	return &kept
}

// entry is a counted game, with its report if today's coach has made one.
type entry struct {
	*store.Summary
	report *report
}

// entries returns the counted games under some rules since the statistics were reset, oldest first.
func (l *Ledger) entries(wanted func(game.Rules) bool) ([]entry, error) {
	past, err := l.store.Past()
	var entries []entry
	games, places, versions := past.Since(past.StatisticsReset), map[game.ID]int{}, map[game.Rules]string{}
	for i := range games {
		if g := &games[i]; !g.Practice && wanted(g.Rules) {
			places[g.ID], entries = len(entries), append(entries, entry{Summary: g})
			if versions[g.Rules] == "" {
				versions[g.Rules] = coach.Version(g.Rules)
			}
		}
	}
	for r := range l.reports.all {
		if i, counted := places[r.Game]; counted && r.Version == versions[entries[i].Rules] {
			entries[i].report = &r
		}
	}
	return entries, err
}

// Games are the counted games under one set of rules, judged or not. The value never changes.
type Games struct {
	rules   game.Rules
	entries []entry
}

// Games reads the games under a set of rules.
func (l *Ledger) Games(rules game.Rules) (Games, error) {
	entries, err := l.entries(func(r game.Rules) bool { return r == rules })
	return Games{rules, entries}, err
}

// JudgeNext returns the games with the newest unjudged one judged, or left out if its moves cannot be read.
func (l *Ledger) JudgeNext(ctx context.Context, g Games) Games {
	i := len(g.entries) - 1
	for i >= 0 && g.entries[i].report != nil {
		i--
	}
	if i < 0 {
		return g
	}
	var j coach.Judgement
	r, err := l.store.Game(g.entries[i].ID)
	if err == nil {
		j, err = Judge(ctx, r)
	}
	switch {
	case err == nil:
		g.entries = slices.Clone(g.entries)
		g.entries[i].report = l.keep(r, j)
	case ctx.Err() == nil:
		g.entries = slices.Concat(g.entries[:i], g.entries[i+1:])
	}
	return g
}
