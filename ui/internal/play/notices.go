package play

import (
	"harpan/internal/files/store"
)

// notice is something that stays until the player has dismissed it. Later ones wait their turn.
type notice struct {
	kind store.NoticeKind // 0 for one that is not the store's
	note func() Note
}

func (c *Controller) notify(kind store.NoticeKind, words func() string) {
	c.notices = append(c.notices, notice{kind, func() Note { return Note{Words: words(), Buttons: []Button{{"button.ok", c.nextNotice}}} }})
}

func (c *Controller) nextNotice() { c.notices = c.notices[1:] }

// tellOfUntoldWin mentions a win whose result was never shown, since the app ended first.
func (c *Controller) tellOfUntoldWin() {
	won, untold := c.store.UntoldWin()
	if !untold {
		return
	}
	c.store.WinTold()
	c.notify(0, func() string { return c.say.Get("told.last_won") + c.winnings(won) })
}
