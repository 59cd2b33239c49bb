package seat

import (
	"strings"

	"harpan/game"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// WhyStuck says why the moves still in sight at a dead end do not help.
func WhyStuck(say *text.Catalog, p game.Position) play.Note {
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
	var note play.Note
	var sentences []string
	if draws {
		sentences = append(sentences, say.Get("stuck.stock"))
	}
	switch {
	case inSight.Count > 0:
		note.About.Named = []game.Card{p.Moved(inSight)}
		sentences = append(sentences, text.Capitalised(say.Fill("stuck.in_vain", text.With{"Card": say.Card(p.Moved(inSight))})))
	case !draws:
		sentences = append(sentences, say.Get("stuck.no_moves"))
	}
	note.Words = strings.Join(sentences, " ")
	return note
}
