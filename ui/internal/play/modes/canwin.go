package modes

import (
	"context"
	"time"

	"harpan/game"
	"harpan/internal/engine/solver"
	"harpan/ui/internal/play"
)

// patience bounds a search that the player waits on, and can cancel.
var patience = solver.Limits{Time: 20 * time.Second}

func (l *Live) canItBeWon() { l.lookAtHiddenCards(l.solve) }

// lookAtHiddenCards is for an answer that sees all cards. A game that always shows the verdict is counted apart, and so goes on counting.
func (l *Live) lookAtHiddenCards(answer func()) {
	if l.seat.Game().Facts.Watched {
		answer()
	} else {
		l.game.Peek("ask.can_win", answer)
	}
}

func (l *Live) solve() {
	l.Resume()
	if l.seat.Found().Finish != nil {
		play.Mention(l.host, "note.can_win")
		return
	}
	p := l.seat.Game().Position()
	search := func(ctx context.Context) solver.Result { return solver.Solve(ctx, p, patience) }
	play.Request(l.host.Jobs(), "note.searching", search, func(r solver.Result) {
		l.seat.KeepVerdict(r.Verdict)
		switch r.Verdict {
		case solver.Win:
			l.OfferWay(r.Moves)
		case solver.Unknown:
			play.Mention(l.host, "note.cannot_tell")
		default:
			l.answerLost(l.lostNote)
		}
	})
}

func (l *Live) lostNote(ok func()) play.Note {
	if l.seat.Game().MoveCount() == 0 {
		return l.neverWinnableNote(ok)
	}
	return play.Note{Words: l.host.Say().Get("note.lost"), Buttons: []play.Button{
		{Label: "button.go_back", Do: l.backToWinnable}, {Label: "button.ok", Do: ok},
	}}
}

func (l *Live) neverWinnableNote(ok func()) play.Note {
	return play.Note{Words: l.host.Say().Get("note.never_winnable"), Buttons: []play.Button{
		{Label: "action.new", Do: l.game.WaysOn()[play.NewDeal]}, {Label: "button.ok", Do: ok},
	}}
}

// answerLost replies with a note whose OK also puts away a standing note that says the same.
func (l *Live) answerLost(note func(ok func()) play.Note) {
	ok := func() { l.playOn(playing{putAway: l.checking()}) }
	l.playOn(playing{answer: func() play.Note { return note(ok) }})
}

// backToWinnable undoes moves until the game can be won again.
func (l *Live) backToWinnable() {
	l.playOn(playing{putAway: true})
	l.judge(l.rescue)
}

// OfferWay says that the game in progress can be won, and offers to show these moves, which do it.
func (l *Live) OfferWay(way []game.Move) {
	l.offerWay(func() string { return l.host.Say().Get("note.can_win") }, way)
}

func (l *Live) offerWay(words func() string, way []game.Move) {
	l.seat.KeepVerdict(solver.Win)
	show := func() { l.game.Peek("ask.show_way", func() { l.follow(way) }) }
	l.playOn(playing{answer: func() play.Note {
		return play.Note{Words: words(), Buttons: []play.Button{{Label: "button.show_way", Do: show}, {Label: "button.ok", Do: l.Resume}}}
	}})
}
