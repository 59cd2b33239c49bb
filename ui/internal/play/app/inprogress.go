package app

import (
	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/play/modes"
	"harpan/ui/internal/text"
)

// inProgress answers what the stage and the modes ask about the game in progress.
// It implements [play.Home] and [modes.InProgress].
type inProgress struct {
	books    *books.Books
	live     *modes.Live
	stakes   *stakes
	deals    *Deals
	reviews  *Reviews
	opener   *Opener
	settings *Settings
	ending   *ending
	oneTap   *oneTapOffer
}

func (p *inProgress) Game() *game.Game               { return p.books.Session.Game() }
func (p *inProgress) Preferences() store.Preferences { return p.books.Choices.Preferences() }
func (p *inProgress) RunClock(runs bool)             { p.books.RunClock(runs) }
func (p *inProgress) Peek(why text.ID, help func())  { p.stakes.peek(why, help) }
func (p *inProgress) Won()                           { p.books.Outcomes.Appraise(p.Game()) }
func (p *inProgress) WinTold()                       { p.books.WinTold() }

func (p *inProgress) Introduction(putAway func()) play.Note { return p.opener.introduction(putAway) }

func (p *inProgress) Outcome() (words string, offers play.Commands) { return p.ending.outcome() }

func (p *inProgress) Resume() {
	markGuideOpen(p.books.Choices, false)
	p.live.Resume()
	p.settings.applyPostponed()
}

func (p *inProgress) WaysOn() play.Commands {
	all, begun := play.Commands{play.NewDeal: p.deals.newDeal}, p.books.Session.Begun()
	all.Offer(play.Restart, begun, p.deals.restart)
	all.Offer(play.Review, begun, func() { p.reviews.Open(p.Game().Record()) })
	all.Offer(play.ReviewLast, p.deals.last != nil, func() { p.reviews.Open(p.deals.last.Record()) })
	return all
}

func (p *inProgress) Complete(s *play.Scene) {
	s.Bank = p.books.Bank()
	if !s.Aside {
		s.ToBeat = toBeat(p.books.Choices.Say(), p.Game())
		s.DailyWaits, s.Retry = p.books.Days.TodayWaits(), p.Game().Facts.Practice && p.books.Days.MayWinItsDay()
	}
	p.oneTap.addTo(s)
}

func (p *inProgress) Follow(s play.Scene) {
	p.books.Days.Follow()
	p.oneTap.follow(s)
}
