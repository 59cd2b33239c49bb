package modes

import (
	"context"

	"harpan/internal/engine/solver"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/seat"
	"harpan/ui/internal/text"
)

const (
	whyStuck    play.Command = "ending.why"
	couldBeWon  play.Command = "ending.could_win"
	reviewShort play.Command = "button.review"
)

// endingOrder has the main button last. The first ones go behind More.
var endingOrder = []play.Command{
	play.TellSitting, play.CopyResult, whyStuck, play.Restart, couldBeWon, reviewShort, play.EasierDeal, play.RetryDay, play.Compare, play.NewDeal,
}

// ending tells what a game that has nothing left to give came to, while its cards stay in sight.
func (m *playing) ending(title string) play.Note {
	words, offers := m.game.Outcome()
	ways := m.game.WaysOn()
	offers[play.NewDeal], offers[reviewShort] = ways[play.NewDeal], ways[play.Review]
	offers.Offer(play.Restart, offers[play.RetryDay] == nil, ways[play.Restart])
	offers.Offer(whyStuck, m.seat.Shown().DeadEnd, m.explainDeadEnd)
	offers.Offer(couldBeWon, m.seat.Game().MoveCount() > 0, func() { m.lookAtHiddenCards(m.seekLastChance) })
	note := play.Note{Title: title, Words: words}
	for _, c := range endingOrder {
		if offers[c] != nil {
			note.Buttons = append(note.Buttons, play.Button{Label: text.ID(c), Do: offers[c]})
		}
	}
	return note
}

func (l *Live) explainDeadEnd() {
	l.playOn(playing{answer: func() play.Note {
		note := seat.WhyStuck(l.host.Say(), l.seat.Game().Position())
		note.Buttons = []play.Button{{Label: "button.ok", Do: l.Resume}}
		return note
	}})
}

// seekLastChance says whether the game could have been won, and offers to go back to the last position that could.
func (l *Live) seekLastChance() {
	l.Resume()
	l.judge(func(j solver.Judgement) {
		back := l.seat.Game().MoveCount() - j.RescueFrom
		if back == 0 { // the hints gave up too soon
			l.OfferWay(j.Rescue)
			return
		}
		l.playOn(playing{answer: func() play.Note {
			return play.Note{Words: l.host.Say().Count("ending.last_chance", back), Buttons: []play.Button{
				{Label: "button.close", Do: l.Resume}, {Label: "ending.go_back", Do: func() { l.rescue(j) }},
			}}
		}})
	})
}

// judge looks for the last position that could be won, and calls found if there was one. Otherwise it answers by itself.
func (l *Live) judge(found func(solver.Judgement)) {
	start, moves := l.seat.Game().Start(), l.seat.Game().Moves()
	search := func(ctx context.Context) solver.Judgement { return solver.Judge(ctx, start, moves, patience, nil) }
	play.Request(l.host.Jobs(), "note.searching", search, func(j solver.Judgement) {
		switch j.Verdict {
		case solver.Win:
			found(j)
		case solver.Loss:
			l.answerLost(l.neverWinnableNote)
		default:
			play.Mention(l.host, "note.cannot_tell")
		}
	})
}

// rescue goes back to the last position that could be won, and offers the way from there.
func (l *Live) rescue(j solver.Judgement) {
	back := l.seat.Game().MoveCount() - j.RescueFrom
	l.seat.BackTo(j.RescueFrom)
	l.offerWay(func() string { return l.host.Say().Count("note.went_back", back) }, j.Rescue)
}
