package pages

import (
	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/look"
)

// appraisal names the records that a game set, the grade of its deal, and how it was played.
func (p *Pages) appraisal(id game.ID) parts {
	var lines parts
	if a, known := p.Play.Appraisal(id); known {
		for _, record := range p.Say.Records(a.Records) {
			lines = append(lines, kit.Strong(record).Inked(look.Gain).Aligned(fyne.TextAlignCenter))
		}
		lines = append(lines, kit.Body(p.Say.Grade(a.Grade)).Aligned(fyne.TextAlignCenter))
	}
	if words := p.Play.CoachSays(id); words != "" {
		lines = append(lines, kit.Body(words).Aligned(fyne.TextAlignCenter))
	}
	if lines == nil {
		return nil
	}
	return parts{kit.Column(2, lines...)}
}
