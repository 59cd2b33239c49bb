package progress

import (
	"harpan/game"
	"harpan/internal/engine/coach"
)

// Mistakes returns those of the games that are judged. They lack the move that was played, and come from a cache
// that anyone may have changed. It judges nothing, but reads the whole cache: ask for all the games at once.
func (l *Ledger) Mistakes(games map[game.ID]game.Rules) map[game.ID][]coach.Mistake {
	found := map[game.ID][]coach.Mistake{}
	for r := range l.reports.all {
		if rules, wanted := games[r.Game]; !wanted || r.Version != coach.Version(rules) {
			continue
		}
		found[r.Game] = nil
		for _, m := range r.Mistakes {
			if better, err := game.ParseMoves(m.Better); err == nil {
				found[r.Game] = append(found[r.Game], coach.Mistake{At: m.At, Better: better, Cost: m.Cost, Reason: m.reason()})
			}
		}
	}
	return found
}
