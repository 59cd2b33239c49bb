package play

import (
	"slices"

	"harpan/game"
	"harpan/ui/internal/text"
)

// Each event is looked up in the scene as it is now, so one that comes late finds nothing to do.

// happen calls a handler if there is one, and reports whether there was.
func (c *Controller) happen(handler func()) bool {
	if handler != nil {
		c.event(handler)()
	}
	return handler != nil
}

// Try plays a move, or says why it cannot be played.
func (c *Controller) Try(m game.Move) {
	if try := c.Scene().try; try != nil {
		c.happen(func() { try(m) })
	}
}

// Retract takes back the last move as if it had never been played, if it can.
func (c *Controller) Retract() bool {
	defer c.draw()
	retract := c.Scene().retract
	return retract != nil && retract()
}

// Do does a command, if it can be done now.
func (c *Controller) Do(command Command) { c.happen(c.Scene().commands[command]) }

// Press presses a note's button.
func (c *Controller) Press(place Place, label text.ID) {
	s := c.Scene()
	buttons := s.Note(place).Buttons
	if i := slices.IndexFunc(buttons, func(b Button) bool { return b.Label == label }); i >= 0 && s.Dialog == nil {
		c.happen(buttons[i].do)
	}
}

// PutAway takes a prompt off the cards that it hides, if the player can do without it.
func (c *Controller) PutAway() { c.happen(c.Scene().putAway) }

// Seek goes to the position after that many moves, in a review.
func (c *Controller) Seek(moveCount int) {
	if seek := c.Scene().seek; seek != nil {
		c.happen(func() { seek(moveCount) })
	}
}

// Dismiss says that the player has closed a dialog.
func (c *Controller) Dismiss(d Dialog) {
	if s := c.Scene(); s.Dialog == d {
		c.happen(s.dismiss)
	}
}

// Interrupt stops what runs by itself, and reports whether there was anything.
func (c *Controller) Interrupt() bool { return c.happen(c.Scene().interrupt) }

// Back leaves the mode or puts one note away, and reports whether there was any such thing.
func (c *Controller) Back() bool {
	switch s := c.Scene(); {
	case s.back != nil:
		return c.happen(s.back)
	case s.Remark.Words != "":
		return c.happen(c.remark.clear)
	case s.Notice.Words != "":
		return c.happen(c.nextNotice)
	default:
		return false
	}
}

// Redraw shows the scene again, since the store has changed.
func (c *Controller) Redraw() { c.draw() }

// SetAway notes that the app has left or come back to the foreground.
func (c *Controller) SetAway(away bool) { c.setHidden(&c.away, away) }

// SetCovered notes that a dialog has come over the table, or that the last has gone.
func (c *Controller) SetCovered(covered bool) { c.setHidden(&c.covered, covered) }

func (c *Controller) setHidden(flag *bool, hidden bool) {
	if *flag == hidden {
		return
	}
	*flag = hidden
	if !hidden || !c.Interrupt() {
		c.draw()
	}
}
