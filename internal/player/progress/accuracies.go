package progress

import (
	"harpan/game"
	"harpan/internal/engine/coach"
)

// Accuracies returns the accuracy, from 0 to 100, of those of the games that are judged and had a real choice.
// It judges nothing, but reads the whole cache: ask for all the games of a page at once.
func (l *Ledger) Accuracies(games map[game.ID]game.Rules) map[game.ID]int {
	found, versions := map[game.ID]int{}, map[game.Rules]string{}
	for r := range l.reports.all {
		rules, wanted := games[r.Game]
		if !wanted {
			continue
		}
		if versions[rules] == "" {
			versions[rules] = coach.Version(rules)
		}
		if percent, rated := r.Accuracy.Percent(); rated && r.Version == versions[rules] {
			found[r.Game] = percent
		}
	}
	return found
}
