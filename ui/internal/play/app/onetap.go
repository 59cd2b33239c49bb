package app

import (
	"harpan/game"
	"harpan/internal/files/store"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
)

// The offer comes when a game is this many moves old, and goes by itself after some more.
const (
	offerAtMove   = 15
	offerForMoves = 8
)

// oneTapOffer tells a phone's player, once, that a single tap can play a card.
type oneTapOffer struct {
	choices *books.Choices
	phone   bool

	// The offer stands in this game, until a move.
	game  game.ID
	until int
}

// follow makes the offer when the player has got going, and nothing else is being said.
func (o *oneTapOffer) follow(s play.Scene) {
	if o.game != "" && !s.Aside && (s.Game.Facts.ID != o.game || s.Game.MoveCount() >= o.until) {
		o.game = ""
	}
	prefs := o.choices.Preferences()
	if o.phone && !prefs.OneTapOffered && s.Game.MoveCount() >= offerAtMove && isQuiet(s) {
		o.choices.Change(func(p *store.Preferences) { p.OneTapOffered = true })
		o.game, o.until = s.Game.Facts.ID, s.Game.MoveCount()+offerForMoves
	}
}

// addTo puts the offer in a scene that has room for it.
func (o *oneTapOffer) addTo(s *play.Scene) {
	if s.Game.Facts.ID != o.game || o.choices.Preferences().OneTap || !isQuiet(*s) {
		return
	}
	answer := func(on bool) func() {
		return func() {
			o.game = ""
			o.choices.Change(func(p *store.Preferences) { p.OneTap = on })
		}
	}
	s.Notice = play.Note{Words: o.choices.Say().Get("one_tap.offer"), Buttons: []play.Button{
		{Label: "one_tap.no", Do: answer(false)}, {Label: "one_tap.yes", Do: answer(true)},
	}}
}

// isQuiet reports whether the game in progress is being played, with nothing said over it.
func isQuiet(s play.Scene) bool {
	return !s.Aside && s.TakesMoves() && s.Prompt.Words == "" && s.Remark.Words == "" && s.Notice.Words == ""
}
