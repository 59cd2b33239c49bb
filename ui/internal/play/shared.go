package play

import (
	"slices"

	"harpan/game"
	"harpan/ui/internal/session"
)

// OpenGame opens a saved or shared game. A bare deal is played like a chosen
// one, a won game is reviewed, and any other goes on as practice.
// A game that breaks the rules changes nothing.
func (c *Controller) OpenGame(r game.Record) error {
	defer c.draw()
	g, err := game.Resume(r)
	switch {
	case err != nil:
		return err
	case len(r.Moves) == 0:
		c.openChosen(c.newGame(r.Deal, r.Rules, game.ChosenDeal))
	case g.Position().Won():
		c.reviewShared(r)
	case r.ID == c.Game().Facts.ID && slices.Equal(g.Moves(), c.Game().Moves()):
		c.resume()
	default:
		c.leave("action.play_other", func() { c.playOnIn(r) })
	}
	return nil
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
