package play

import (
	"slices"

	"harpan/internal/store"
	"harpan/ui/internal/text"
)

// notice is something that stays until the player has dismissed it. Later ones wait their turn.
type notice struct {
	kind store.NoticeKind // 0 for one that is not the store's
	note func() Note
}

var noticeWords = map[store.NoticeKind]text.ID{
	store.FileDamaged:          "notice.damaged",
	store.FileFromNewerVersion: "notice.newer",
	store.WrongSetting:         "notice.wrong_setting",
	store.CannotSave:           "notice.cannot_save",
	store.SavingAgain:          "notice.saving_again",
	store.CountedElsewhere:     "told.spent_elsewhere",
	store.FileUnreadable:       "notice.unreadable",
}

func (c *Controller) tellOfFiles(n store.Notice) {
	if n.Kind == store.SavingAgain || n.Kind == store.CannotSave { // only the latest of the two is true
		c.notices = slices.DeleteFunc(c.notices, func(old notice) bool { return old.kind == store.CannotSave || old.kind == store.SavingAgain })
	}
	c.notify(n.Kind, func() string { return c.say.Fill(noticeWords[n.Kind], text.With{"Path": n.Path, "Detail": n.Detail}) })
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
