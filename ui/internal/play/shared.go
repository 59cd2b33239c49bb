package play

import (
	"slices"

	"harpan/game"
	"harpan/internal/files/record"
	"harpan/ui/internal/session"
)

// OpenGame opens a saved or shared game. A bare deal is played like a chosen one, and a
// friend's result is played against. A won game is reviewed, and any other goes on as practice.
// A game that breaks the rules changes nothing.
func (c *Controller) OpenGame(r game.Record) error {
	defer c.draw()
	g, err := game.Resume(r)
	switch theirs, isResult := record.Rival(r.Facts); {
	case err != nil:
		return err
	case len(r.Moves) == 0 && isResult:
		c.takeOn(r.Deal, r.Rules, theirs)
	case len(r.Moves) == 0:
		if record.IsBoard(r) {
			c.board = r.Deal
		}
		c.openChosen(c.newGame(r.Deal, r.Rules, game.ChosenDeal))
		if record.IsBoard(r) && c.isOnTheTable(r.Deal, r.Rules) {
			c.mention("board.on_the_table")
		}
	case g.Position().Won():
		c.reviewShared(r)
	case r.ID == c.Game().Facts.ID && slices.Equal(g.Moves(), c.Game().Moves()):
		c.resume()
	default:
		c.takeOver(r)
	}
	return nil
}

// takeOver goes on in a game that has been opened, after asking if that costs the one in progress or a daily deal.
func (c *Controller) takeOver(r game.Record) {
	playOn := func() { c.playOnIn(r) }
	switch {
	case !c.lookSpoilsADay(r.Deal, r.Rules):
		c.leave("action.play_other", playOn)
	case c.atStake():
		c.leave("action.play_other", playOn, "ask.others_game", "ask.daily_spoilt")
	default:
		c.confirm(c.spoiling("ask.others_game"), func() { c.leave("action.play_other", playOn) })
	}
}

// introduction says, until the first move, what is special about a deal that the player has brought.
func (c *Controller) introduction(putAway func()) Note {
	g, ok := c.Game(), Button{"button.ok", putAway}
	switch theirs, contested := record.Rival(g.Facts); {
	case c.session.Begun():
		return Note{}
	case contested:
		return Note{Words: c.challenge(theirs, g.Rules().Scoring), Buttons: []Button{ok}}
	case g.Deal().Cards() == c.board.Cards():
		return c.note("board.read", ok)
	default:
		return Note{}
	}
}

// playOnIn goes on from a record, as practice.
func (c *Controller) playOnIn(r game.Record) {
	c.begin(session.Practice(r))
	c.store.MarkSeen(r.Deal)
}

// ShownRecord returns the game on the table. Of a review it returns the whole game, whichever move is looked at.
func (c *Controller) ShownRecord() game.Record {
	c.session.Elapsed()
	s := c.Scene()
	if s.Review != nil {
		return s.Review.Record()
	}
	return s.Game.Record()
}
