package pages

import (
	"strings"

	"fyne.io/fyne/v2"

	"harpan/game"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/text"
)

// HowToPlay tells the rules in force, and the gestures of this device.
func (p *Pages) HowToPlay(rules game.Rules, prefs preferences) {
	p.read("action.how_to", func() parts {
		columns, moving := []text.ID{"how.build", "how.any_run", "how.king"}, []text.ID{"how.drag", "how.two_taps", "how.all_up"}
		if rules.WholeRuns {
			columns[1] = "how.whole_run"
		}
		if prefs.OneTap {
			moving[1] = "how.one_tap"
		}
		body := parts{
			p.topic("how.goal", "how.all_52"),
			p.diagram(prefs, rules.Draw),
			p.topic("how.columns", columns...),
			p.topic("how.stock", "how.draw_"+text.ID(rules.Draw.String()), "how.passes_"+text.ID(rules.Passes.String())),
			p.topic("how.moving", moving...),
		}
		body = append(body, p.scoring(rules)...)
		return append(body,
			p.topic("how.help", "how.undo", "how.counts"),
			kit.Caption(p.Say.Fill("how.rules", text.With{"Rules": p.Say.Rules(rules)})))
	})
}

func (p *Pages) topic(heading text.ID, sentences ...text.ID) *fyne.Container {
	words := make([]string, len(sentences))
	for i, id := range sentences {
		words[i] = p.Say.Get(id)
	}
	return kit.Column(2, kit.Strong(p.Say.Get(heading)), kit.Body(strings.Join(words, " ")))
}

func (p *Pages) scoring(rules game.Rules) parts {
	switch {
	case rules.Scoring == game.Vegas:
		return parts{p.topic("how.vegas", "how.stake"), p.topic("how.bank", "how.sum")}
	case rules.Scoring == game.NoScoring:
		return nil
	case rules.Draw == game.DrawOne && rules.Passes != game.OnePass:
		return parts{p.topic("how.standard", "how.points", "how.turning_costs", "how.bonus")}
	default:
		return parts{p.topic("how.standard", "how.points", "how.bonus")}
	}
}
