package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/internal/engine/grade"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
)

// appraisal names the records that a win set, and the grade of a deal that was hard to win.
func (p *Pages) appraisal(g *game.Game) parts {
	var lines parts
	if a, known := p.Results.Appraisal(g.Facts.ID); known {
		for _, record := range p.Say.Records(a.Records) {
			lines = append(lines, kit.Strong(record).Inked(look.Gain).Aligned(fyne.TextAlignCenter))
		}
		if g.Position().Won() && (a.Grade == grade.Hard || a.Grade == grade.Expert) {
			lines = append(lines, kit.Body(p.Say.Grade(a.Grade)).Aligned(fyne.TextAlignCenter))
		}
	}
	if lines == nil {
		return nil
	}
	return parts{kit.Column(2, lines...)}
}
