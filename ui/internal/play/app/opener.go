package app

import (
	"slices"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/play"
	"harpan/ui/internal/play/books"
	"harpan/ui/internal/text"
)

// Opener opens what the player has pasted or read from a file: a deal, a board, a game or a friend's result.
type Opener struct {
	stage   *play.Stage
	books   *books.Books
	stakes  *stakes
	history history
	deals   *Deals
	reviews *Reviews
	board   game.Deal // the last one that was read from a board
}

// Open opens a saved or shared game. A bare deal is played like a chosen one, and a
// friend's result is played against. A won game is reviewed, and any other goes on as practice.
// A game that breaks the rules changes nothing.
func (o *Opener) Open(r game.Record) error {
	defer o.stage.Redraw()
	g, err := game.Resume(r)
	current := o.books.Session.Game()
	switch theirs, isResult := record.Rival(r.Facts); {
	case err != nil:
		return err
	case len(r.Moves) == 0 && isResult:
		o.takeOn(r.Deal, r.Rules, theirs)
	case len(r.Moves) == 0:
		o.openDeal(r)
	case g.Position().Won():
		o.reviews.openShared(r)
	case r.ID == current.Facts.ID && slices.Equal(g.Moves(), current.Moves()):
		o.stage.Resume()
	default:
		o.takeOver(r)
	}
	return nil
}

func (o *Opener) openDeal(r game.Record) {
	if record.IsBoard(r) {
		o.board = r.Deal
	}
	o.deals.openChosen(o.books.Dealer.NewGame(r.Deal, r.Rules, game.ChosenDeal))
	if record.IsBoard(r) && o.deals.isOnTheTable(r.Deal, r.Rules) {
		play.Mention(o.stage, "board.on_the_table")
	}
}

// takeOver goes on in a game that has been opened, after asking if that costs the one in progress or a daily deal.
func (o *Opener) takeOver(r game.Record) {
	leave := func(warnings ...text.ID) {
		o.stakes.leave("action.play_other", func() { o.deals.playOnIn(r) }, warnings...)
	}
	o.stakes.checkDay(r.Deal, r.Rules, func(spoils bool) {
		switch {
		case !spoils:
			leave()
		case o.stakes.atStake():
			leave("ask.others_game", "ask.daily_spoilt")
		default:
			o.stakes.askToSpoil("ask.others_game", func() { leave() })
		}
	})
}

// takeOn deals a friend's game with their result to beat. One who has played it sees both results at once.
func (o *Opener) takeOn(deal game.Deal, rules game.Rules, theirs record.Result) {
	compete := func() {
		g := o.books.Dealer.NewGame(deal, rules, game.ChosenDeal)
		record.SetRival(&g.Facts, theirs)
		o.deals.openChosen(g)
		if o.deals.isOnTheTable(deal, rules) {
			o.books.Session.SetRival(theirs)
			o.stage.Tell(func() play.Note { return play.Note{Words: challenge(o.stage.Say(), theirs, rules.Scoring)} })
		}
	}
	if o.deals.isOnTheTable(deal, rules) && o.books.Session.Counts() {
		compete()
		return
	}
	o.stage.View().CloseDialogs()
	lookUp(o.history, func(a books.Archive) (*game.Game, error) { return a.FirstGame(deal, rules) }, func(mine *game.Game) {
		if mine == nil {
			compete()
		} else {
			o.stage.Offer(&play.Comparison{Mine: mine, Theirs: theirs, Offer: play.Retry}, play.Retry, compete)
		}
	})
}

// introduction says, until the first move, what is special about a deal that the player has brought.
func (o *Opener) introduction(putAway func()) play.Note {
	g, ok := o.books.Session.Game(), []play.Button{{Label: "button.ok", Do: putAway}}
	switch theirs, contested := record.Rival(g.Facts); {
	case o.books.Session.Begun():
		return play.Note{}
	case contested:
		return play.Note{Words: challenge(o.stage.Say(), theirs, g.Rules().Scoring), Buttons: ok}
	case g.Deal().Cards() == o.board.Cards():
		return play.Note{Words: o.stage.Say().Get("board.read"), Buttons: ok}
	default:
		return play.Note{}
	}
}

// Shown returns the game on the table, to be copied or saved. Of a review it returns the whole game, whichever move is looked at.
func (o *Opener) Shown() game.Record {
	o.books.Session.Elapsed()
	s := o.stage.Scene()
	if s.Review != nil {
		return s.Review.Record()
	}
	return s.Game.Record()
}
