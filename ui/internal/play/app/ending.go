package app

import (
	"harpan/game"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/text"
)

// ending has what the books can add to the ending of a game that is not won.
type ending struct {
	stage    *play.Stage
	stakes   *stakes
	deals    *Deals
	results  *Results
	reviews  *Reviews
	sitting  *Sitting
	settings *Settings
}

// easier has the deals that are one step easier than each choice that has any.
var easier = map[store.Deals]store.Deals{
	store.DealsRandom: store.DealsEasy, store.DealsWinnable: store.DealsEasy,
	store.DealsMedium: store.DealsEasy, store.DealsHard: store.DealsMedium, store.DealsExpert: store.DealsHard,
}

var easierWords = map[store.Deals]text.ID{store.DealsEasy: "ending.now_easy", store.DealsMedium: "ending.now_medium", store.DealsHard: "ending.now_hard"}

// outcome says what the game comes to, and returns what can be done about that.
func (e *ending) outcome() (words string, offers play.Commands) {
	say, g := e.stage.Say(), e.stakes.gameToReport()
	words = say.Outcome(g.Position(), g.Facts.Practice)
	offers = play.Commands{play.TellSitting: e.sitting.Tell, play.CopyResult: func() {
		if e.results.CopyResult(g.Record()) {
			play.Mention(e.stage, "friend.copied")
		}
	}}
	deals, hasEasier := easier[e.settings.Preferences().Deals]
	offers.Offer(play.EasierDeal, hasEasier, func() { e.dealEasier(deals) })
	if books := e.stakes.books; books.Days.MayWinItsDay() && books.Session.Begun() {
		words += " " + say.Get("ending.day_is_open")
		offers[play.RetryDay] = e.deals.restart
	}
	if theirs, contested := record.Rival(g.Facts); contested {
		words += " " + say.Get(text.AgainstFriend(record.ResultOf(g), theirs))
		offers[play.Compare] = func() { e.compare(g, theirs) }
	}
	return words, offers
}

func (e *ending) compare(mine *game.Game, theirs record.Result) {
	review := func() { e.reviews.Open(e.stakes.seat.Game().Record()) }
	e.stage.Offer(&play.Comparison{Mine: mine, Theirs: theirs, Offer: play.Review}, play.Review, review)
}

// dealEasier changes the setting, and says so, since it outlasts the deal.
func (e *ending) dealEasier(deals store.Deals) {
	e.stakes.leave(text.ID(play.EasierDeal), func() {
		e.settings.Change(func(p *store.Preferences) { p.Deals = deals })
		e.deals.dealThen(func() { play.Mention(e.stage, easierWords[deals]) })
	})
}
