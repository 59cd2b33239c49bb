package progress

import (
	"path/filepath"

	"harpan/game"
	"harpan/internal/engine/coach"
	"harpan/internal/files/store"
)

// Ledger keeps the judgements of a player's games. Its methods wait for the disk, and may be called
// from any goroutine. Each look-up reads through the whole cache, so ask for all the games at once.
type Ledger struct {
	store   *store.Store
	reports cache
}

// Open returns the ledger of a store's games. It reads nothing until it is asked.
func Open(s *store.Store, folders store.Folders) *Ledger {
	return &Ledger{store: s, reports: cache{path: filepath.Join(folders.State, "judgements.jsonl")}}
}

// Keep notes the judgement of a finished game.
func (l *Ledger) Keep(r game.Record, j coach.Judgement) { l.reports.add(reportOf(r, j)) }

func reportOf(r game.Record, j coach.Judgement) report {
	kept := report{Game: r.ID, Version: coach.Version(r.Rules), Accuracy: j.Accuracy}
	for _, m := range j.Mistakes {
		kept.Mistakes = append(kept.Mistakes, mistake{m.At, game.FormatMoves(m.Better), m.Cost, m.Reason})
	}
	return kept
}

// Accuracies returns the accuracy, from 0 to 100, of those of the games that are judged and had a real choice.
func (l *Ledger) Accuracies(games map[game.ID]game.Rules) map[game.ID]int {
	found := map[game.ID]int{}
	for id, r := range l.reports.find(games) {
		if percent, rated := r.Accuracy.Percent(); rated {
			found[id] = percent
		}
	}
	return found
}

// Mistakes returns those of the games that are judged. They lack the move that was played and
// all lines but the better one, and come from a cache that anyone may have changed.
func (l *Ledger) Mistakes(games map[game.ID]game.Rules) map[game.ID][]coach.Mistake {
	found := map[game.ID][]coach.Mistake{}
	for id, r := range l.reports.find(games) {
		found[id] = nil
		for _, m := range r.Mistakes {
			if better, err := game.ParseMoves(m.Better); err == nil {
				found[id] = append(found[id], coach.Mistake{At: m.At, Better: better, Cost: m.Cost, Reason: m.Reason})
			}
		}
	}
	return found
}
