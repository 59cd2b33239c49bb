package app

import (
	"slices"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/play/seat"
	"harpan/ui/internal/text"
)

// stakes asks before anything costs the player a counted game or a day in the calendar.
// Every way to end a counted game goes through leave or peek.
type stakes struct {
	stage   *play.Stage
	books   *books.Books
	seat    *seat.Seat
	history history
	// peeked is the counted game that the one in progress goes on from, if any.
	peeked *game.Game
}

// atStake reports whether the game in progress has anything to lose. It waits for the
// solver, which takes a moment at most, so that the next key finds the question.
func (s *stakes) atStake() bool { return s.books.Session.Counts() && s.canStillGain() }

func (s *stakes) canStillGain() bool {
	found := s.seat.ExamineNow()
	return found.Finish == nil && !found.DeadEnd
}

// withCost adds to a question what the game in progress would be counted as.
func (s *stakes) withCost(q play.Question) play.Question {
	say, p := s.stage.Say(), s.seat.Game().Position()
	cost := say.Get("ask.counts_as_lost")
	if result := p.Score(); p.Rules().Scoring == game.Vegas {
		words := text.ID("ask.bank_gains")
		if result < 0 {
			words = "ask.bank_loses"
		}
		q.Result, cost = &result, say.Fill(words, text.With{"Amount": say.Amount(int64(result))})
	}
	if theirs, contested := record.Rival(s.seat.Game().Facts); contested {
		cost += " " + say.Get(text.AgainstFriend(record.ResultOf(s.seat.Game()), theirs))
	}
	q.Words = append([]string{cost}, q.Words...)
	return q
}

// leave calls proceed, after asking if that would cost a game or a day. Yes has the label of the action.
func (s *stakes) leave(action text.ID, proceed func(), more ...text.ID) {
	goAhead := func() {
		s.stage.View().CloseDialogs()
		proceed()
	}
	atStake, lastChance := s.atStake(), s.isLastChance()
	if !atStake && !lastChance {
		goAhead()
		return
	}
	q := play.Question{Title: "ask.leave", Yes: action, No: "button.keep_playing", YesIsDefault: true}
	for _, words := range more {
		q.Words = append(q.Words, s.stage.Say().Get(words))
	}
	if lastChance {
		q.Words, q.YesIsDefault = append(q.Words, s.lastChanceWords()), false
	}
	if atStake {
		q = s.withCost(q)
	}
	s.stage.Ask(q, goAhead)
}

// peek calls help that sees hidden cards or plays for the player. The game is
// counted as it stands and goes on as practice, after asking if that costs anything.
// A game that only needs finishing has nothing left to give away, and goes on counting.
// The question's yes is the message that has "_yes" after why.
func (s *stakes) peek(why text.ID, help func()) {
	session := s.books.Session
	if session.Counts() && s.seat.ExamineNow().Finish != nil {
		help()
		return
	}
	g := session.Game()
	goAhead := func() {
		if session.Counts() {
			s.peeked = g
		}
		session.BecomePractice()
		s.books.MarkSeen(g.Deal())
		help()
	}
	if g.Facts.Origin == game.DailyDeal && !g.Facts.Practice && !session.Begun() {
		s.askToSpoil(why, goAhead)
		return
	}
	s.checkDay(g.Deal(), g.Rules(), func(spoils bool) {
		switch {
		case s.atStake():
			s.askToPeek(why, spoils, goAhead)
		case spoils:
			s.askToSpoil(why, goAhead)
		default:
			goAhead()
		}
	})
}

func (s *stakes) askToPeek(why text.ID, spoilsADay bool, yes func()) {
	q := play.Question{Title: "ask.peek", Yes: why + "_yes", No: "button.keep_playing", Words: []string{s.stage.Say().Get(why)}, YesIsDefault: true}
	if spoilsADay {
		q.Words = append(q.Words, s.stage.Say().Get("ask.daily_spoilt"))
	}
	s.stage.Ask(s.withCost(q), yes)
}

// askToSpoil asks before a look at a daily deal that could yet be won.
func (s *stakes) askToSpoil(why text.ID, yes func()) {
	s.stage.Ask(play.Question{
		Title: "ask.give_up_day", Yes: "ask.give_up_day_yes", No: "ask.keep_day",
		Words: []string{s.stage.Say().Get(why), s.stage.Say().Get("ask.daily_spoilt")},
	}, yes)
}

// finishQuietly wins a game that only needs finishing.
func (s *stakes) finishQuietly() {
	if finish := s.seat.Found().Finish; finish != nil && s.books.Session.InProgress() {
		_ = s.books.Session.Play(finish[0], finish[1:]...) // they have been played through
		s.books.WinTold()
	}
}

// gameToReport returns the game in progress, or the counted game that it goes on from if nothing has been played since.
func (s *stakes) gameToReport() *game.Game {
	g := s.books.Session.Game()
	if s.peeked != nil && g.Facts.Started.IsZero() && slices.Equal(g.Moves(), s.peeked.Moves()) {
		return s.peeked
	}
	return g
}

// depart readies the game in progress for being left, and returns it as it counts.
func (s *stakes) depart() *game.Game {
	s.finishQuietly()
	g := s.gameToReport()
	s.peeked = nil
	return g
}
