package app

import (
	"harpan/game"
	"harpan/internal/engine/daily"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// checkDay finds out whether a look at a deal's hidden cards would cost a day in the calendar.
func (s *stakes) checkDay(cards game.Deal, rules game.Rules, then func(spoils bool)) {
	deal, isDaily := s.books.Dealer.DailyWith(cards, rules)
	if !isDaily {
		then(false)
		return
	}
	now, onTheTable := s.stage.Loop().Now(), s.books.Session.Game()
	isBeingPlayed := onTheTable.Deal().Cards() == cards.Cards() && s.books.Session.InProgress()
	inTime := deal.Date == s.books.Dealer.Today() || isBeingPlayed && daily.StillInTime(onTheTable.Facts, now)
	lookUp(s.history, func(a books.Archive) (bool, error) { return a.LookSpoilsADay(deal, rules, now, inTime) }, then)
}

// isLastChance reports whether leaving the game in progress would cost the streak a day, even if the game is a retry.
func (s *stakes) isLastChance() bool { return s.books.Days.IsLastChance() && s.canStillGain() }

func (s *stakes) lastChanceWords() string {
	deal, _ := daily.Of(s.seat.Game().Facts)
	return s.stage.Say().Fill("daily.last_chance", text.With{"Day": s.stage.Say().Day(deal.Date.Time())})
}

// replayWords says what comes of beginning the game in progress again.
func (s *stakes) replayWords() text.ID {
	if s.books.Days.MayWinItsDay() {
		return "daily.retry_may_win"
	}
	return "ask.replay"
}
