package app

import (
	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/internal/files/record"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// Settings changes the player's choices, and brings the table in line with them without ever spoiling a game in progress.
type Settings struct {
	stage  *play.Stage
	books  *books.Books
	stakes *stakes
	deals  *Deals
	// postponed says that the settings changed while the game in progress waited.
	postponed bool
}

// Say returns the words of the player's language.
func (s *Settings) Say() *text.Catalog { return s.books.Choices.Say() }

// Rules returns the rules for the next deal.
func (s *Settings) Rules() game.Rules { return s.books.Choices.Rules() }

// Preferences returns the player's choices, with the rules that are in force.
func (s *Settings) Preferences() store.Preferences { return s.books.Choices.Preferences() }

// Change alters and saves the preferences. All but the rules apply at once.
func (s *Settings) Change(edit func(*store.Preferences)) {
	s.books.Choices.Change(edit)
	s.books.Dealer.Prepare()
	s.stage.Redraw()
}

// ChooseDeals changes how deals are picked, and gives the player such a deal unless a game is in progress.
func (s *Settings) ChooseDeals(deals store.Deals) {
	defer s.stage.Redraw()
	done, session := s.Open(), s.books.Session
	s.Change(func(p *store.Preferences) { p.Deals = deals })
	switch {
	case s.stage.Scene().Aside:
		done()
	case s.books.Dealer.IsAsWanted(session.Game()) && !session.Over():
	case session.InProgress():
		s.offerNewRules()
	default:
		s.deals.dealNow()
	}
}

// Open returns what to call when the player is done with the settings, which applies the rules.
func (s *Settings) Open() (done func()) {
	if s.stage.InInterlude() { // what it waits for would be for the old rules
		s.stage.Reenter()
		s.stage.Redraw()
	}
	before := s.Preferences()
	return func() {
		s.apply(before)
		s.stage.Redraw()
	}
}

func (s *Settings) apply(before store.Preferences) {
	now, session := s.Preferences(), s.books.Session
	if now.AlwaysCheck != before.AlwaysCheck || now.SeenStock != before.SeenStock {
		s.stage.Reenter()
	}
	switch {
	case session.Begun() && !session.Over() && callsForAnotherDeal(before, now, session.Game()):
		s.books.Dealer.Prepare()
		s.offerNewRules()
	case s.stage.Scene().Aside: // a new deal would end the guide or the review
		s.postponed = s.postponed || now != before
		s.books.Dealer.Prepare()
	case now.Rules() != before.Rules() && !session.Begun():
		s.redealUntouched()
	case now != before:
		s.applyToUntouchedDeal()
	}
}

// callsForAnotherDeal reports whether a change is one that a game cannot take on once it has begun.
func callsForAnotherDeal(before, now store.Preferences, g *game.Game) bool {
	newRules := now.Rules() != before.Rules() && now.Rules() != g.Rules()
	newGrade := now.Deals != before.Deals && now.Deals.Winnable()
	newCheck := now.AlwaysCheck && !before.AlwaysCheck && !g.Facts.Watched && !g.Facts.Practice
	return newRules || newGrade || newCheck
}

func (s *Settings) applyPostponed() {
	if s.postponed {
		s.postponed = false
		s.applyToUntouchedDeal()
	}
}

// applyToUntouchedDeal deals anew if the table holds an untouched deal of Harpan's picking that the settings no longer call for.
func (s *Settings) applyToUntouchedDeal() {
	g, untouched := s.books.Session.Game(), !s.books.Session.Begun()
	picked := !g.Facts.Practice && (g.Facts.Origin == game.RandomDeal || g.Facts.Origin == game.WinnableDeal)
	switch {
	case untouched && picked && !s.books.Dealer.IsAsWanted(g):
		s.deals.dealNow()
		return
	case untouched && s.Preferences().AlwaysCheck && !g.Facts.Watched:
		s.books.Session.MarkWatched()
		s.stage.Reenter()
	case s.books.Choices.RulesAreFromFlags() && g.Rules() != s.Rules():
		s.mentionNextDeal()
	}
	s.books.Dealer.Prepare()
}

// redealUntouched puts a game that has not begun under the present rules, keeping a deal that the player chose.
// A friend's result can only be beaten under its own rules.
func (s *Settings) redealUntouched() {
	g := s.books.Session.Game()
	_, contested := record.Rival(g.Facts)
	switch deal, isDaily := daily.Of(g.Facts); {
	case contested:
		s.mentionNextDeal()
	case isDaily:
		s.deals.OpenDaily(deal)
	case g.Facts.Origin == game.ChosenDeal || g.Facts.Practice:
		s.deals.openChosen(s.books.Dealer.NewGame(g.Deal(), s.Rules(), game.ChosenDeal))
	default:
		s.deals.dealNow()
	}
}

func (s *Settings) mentionNextDeal() {
	play.Mention(s.stage, "note.rules_next_deal", play.Button{Label: "action.new", Do: s.deals.newDeal})
}

// offerNewRules offers to use changed rules at once.
func (s *Settings) offerNewRules() {
	if !s.stakes.atStake() {
		s.mentionNextDeal()
		return
	}
	say, g := s.Say(), s.books.Session.Game()
	next := say.Get("ask.next_deal")
	if s.Rules() != g.Rules() {
		next = say.Fill("ask.new_rules", text.With{"Rules": say.Rules(s.Rules())})
	}
	now := say.Get("ask.deal_now")
	if g.Rules().Scoring == game.Vegas {
		now = say.Fill("ask.deal_now_at", text.With{"Amount": say.Money(int64(g.Position().Score()))})
	}
	s.stage.Ask(play.Question{Title: "ask.deal_at_once", Yes: "button.deal_now", No: "button.keep_playing", Words: []string{next, now}}, s.deals.dealNow)
}
