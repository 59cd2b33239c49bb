package play

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"harpan/internal/files/store"
	"harpan/ui/internal/text"
)

var causeWords = map[store.Cause]text.ID{
	store.DiskFull:   "trouble.full",
	store.NotAllowed: "trouble.not_allowed",
	store.InUse:      "trouble.in_use",
	store.NotFound:   "trouble.not_found",
}

var subjectWords = map[store.Subject]text.ID{
	store.TheGame:        "notice.game",
	store.TheHistory:     "notice.history",
	store.ThePreferences: "notice.preferences",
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

// tellOfFiles says what is wrong in the player's words, and keeps paths and the system's words behind Details.
func (c *Controller) tellOfFiles(n store.Notice) {
	if n.Kind == store.SavingAgain || n.Kind == store.CannotSave { // only the latest of the two is true
		c.notices = slices.DeleteFunc(c.notices, func(old notice) bool { return old.kind == store.CannotSave || old.kind == store.SavingAgain })
	}
	unfolded := false
	c.notices = append(c.notices, notice{n.Kind, func() Note {
		note := Note{
			Words:   c.say.Fill(noticeWords[n.Kind], text.With{"File": c.say.Get(subjectWords[n.Subject])}),
			Buttons: []Button{{"button.ok", c.nextNotice}},
		}
		if cause, known := causeWords[n.Cause]; known {
			note.Words = c.say.Get(cause) + " " + note.Words
		}
		switch detail := c.detailOf(n); {
		case detail == "":
		case unfolded:
			note.Words += "\n" + detail
		default:
			note.Buttons = slices.Insert(note.Buttons, 0, Button{"button.details", func() { unfolded = true }})
		}
		return note
	}})
}

func (c *Controller) detailOf(n store.Notice) string {
	switch {
	case n.Kind == store.SavingAgain:
		return ""
	case c.setup.Phone || strings.Contains(n.Detail, n.Path):
		return c.reachable(n.Detail)
	case n.Kind == store.FileDamaged:
		return c.say.Fill("notice.kept", text.With{"Path": n.Path})
	default:
		return strings.TrimSuffix(n.Path+": "+n.Detail, ": ")
	}
}

// reachable leaves out a phone's private folders, where the player cannot go.
func (c *Controller) reachable(detail string) string {
	if !c.setup.Phone {
		return detail
	}
	return strings.ReplaceAll(detail, filepath.Dir(c.setup.Folders.Config)+string(filepath.Separator), "")
}

// Trouble says why a file could not be read or written, and has the system's own words apart.
func (c *Controller) Trouble(err error) (words, detail string) {
	cause, known := causeWords[store.CauseOf(err)]
	switch {
	case errors.Is(err, store.ErrNewerVersion):
		cause = "trouble.newer"
	case errors.Is(err, store.ErrTooLarge):
		cause = "trouble.too_large"
	case !known:
		cause = "trouble.unknown"
	}
	return c.say.Get(cause), c.reachable(err.Error())
}
