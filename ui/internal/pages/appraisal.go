package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
)

// appraisal names the records that a game set, and the grade of its deal.
func (p *Pages) appraisal(id game.ID) parts {
	a, known := p.Play.Appraisal(id)
	if !known {
		return nil
	}
	var lines parts
	for _, record := range p.Say.Records(a.Records) {
		lines = append(lines, kit.Strong(record).Inked(look.Gain).Aligned(fyne.TextAlignCenter))
	}
	return parts{kit.Column(2, append(lines, kit.Body(p.Say.Grade(a.Grade)).Aligned(fyne.TextAlignCenter))...)}
}
