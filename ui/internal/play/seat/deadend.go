package seat

import (
	"harpan/game"
	"harpan/ui/internal/text"
)

// deadEndWords says that the game is stuck, and why the moves still in sight do not help.
func deadEndWords(say *text.Catalog, p game.Position) string {
	var inSight game.Move
	draws := false
	for _, m := range p.LegalMoves() {
		switch {
		case m.From == game.Stock:
			draws = true
		case inSight.Count == 0 || inSight.From.IsFoundation():
			inSight = m
		}
	}
	words := say.Get("stuck.dead_end")
	if draws {
		words += " " + say.Get("stuck.stock")
	}
	switch {
	case inSight.Count > 0:
		words += " " + text.Capitalised(say.Fill("stuck.in_vain", text.With{"Card": say.Card(p.Moved(inSight))}))
	case !draws:
		words += " " + say.Get("stuck.no_moves")
	}
	return words
}
