package pages

import (
	"harpan/internal/files/store"
	"harpan/ui/internal/kit"
	"harpan/ui/internal/text"
)

var dealChoices = [...]text.ID{
	store.DealsRandom: "dealing.random", store.DealsWinnable: "dealing.winnable",
	store.DealsEasy: "dealing.easy", store.DealsMedium: "dealing.medium", store.DealsHard: "dealing.hard", store.DealsExpert: "dealing.expert",
}

// deals is the row of the settings that says how deals are picked, and leads to the choice.
func (f form) deals() *kit.Item {
	chosen := f.prefs().Deals
	return kit.NewItem("", f.Say.Get("dealing.title"), f.Say.Get(dealChoices[chosen]), func() {
		var choices []choice
		for _, name := range dealChoices {
			choices = append(choices, choice{f.Say.Get(name), f.Say.Get(name + whySuffix)})
		}
		f.pickOne("dealing.title", choices, int(chosen), func(i int) {
			f.change(func(p *preferences) { p.Deals = store.Deals(i) })
		})
	}).Leading()
}
