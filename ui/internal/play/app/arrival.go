package app

import (
	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/play/modes"
	"harpan/ui/internal/text"
)

// Arrival meets the player at the start: a new one with the welcome and the guided game, and an old one with news of a last win.
type Arrival struct {
	stage    *play.Stage
	books    *books.Books
	settings *Settings
}

// Greet welcomes a player who has no files from before.
func (a *Arrival) Greet() {
	if !a.books.FirstStart() {
		return
	}
	defer a.stage.Redraw()
	deal := func() {
		a.stage.Resume()
		a.settings.applyToUntouchedDeal()
	}
	modes.Welcome(a.stage, deal, func() {
		deal()
		a.Guide()
	})
}

// Guide starts the guided game.
func (a *Arrival) Guide() {
	defer a.stage.Redraw()
	a.stage.Notices.Withdraw(guideTopic)
	markGuideOpen(a.books.Choices, true)
	modes.Guide(a.stage, a.graduate)
}

// graduate ends the guided game. Whoever has yet to begin a game in Draw 3 is offered the draw that they have learnt.
func (a *Arrival) graduate() {
	a.stage.Resume()
	say := a.stage.Say()
	q := play.Question{Title: "guide.done", Yes: "button.play", Words: []string{say.Get("guide.real_deals")}, YesIsDefault: true}
	if limit, limited := passWords[a.books.Session.Game().Rules().Passes]; limited {
		q.Words = append(q.Words, say.Get(limit))
	}
	yes := func() {}
	if !a.books.Session.Begun() && a.settings.Rules().Draw == game.DrawThree {
		q.Yes, q.No, q.Words = "guide.draw_1", "guide.draw_3", append(q.Words, say.Get("guide.which_draw"))
		yes = func() {
			a.settings.Change(func(p *store.Preferences) { p.Draw = game.DrawOne })
			a.settings.redealUntouched()
		}
	}
	a.stage.Ask(q, yes)
}

// passWords are for the limits that the guided game does not have.
var passWords = map[game.Passes]text.ID{game.OnePass: "guide.one_pass", game.ThreePasses: "guide.three_passes"}

// tellOfUntoldWin mentions a win whose result was never shown, since the app ended first.
func (a *Arrival) tellOfUntoldWin() {
	won, untold := a.books.UntoldWin()
	if !untold {
		return
	}
	a.books.WinTold()
	a.stage.Notices.Add("", func() play.Note {
		return play.Note{Words: a.stage.Say().Get("told.last_won") + winnings(a.stage.Say(), won)}
	})
}
