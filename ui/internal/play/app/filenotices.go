package app

import (
	"errors"
	"path/filepath"
	"strings"

	"harpan/internal/files/store"
	"harpan/ui/internal/play"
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

// FileNotices puts what goes wrong with files into the player's words.
type FileNotices struct {
	notices *play.Notices
	say     func() *text.Catalog
	phone   bool
	config  string // the folder
}

// saving is the topic of the notices that saving fails, and that it works again. Only the latest is true.
const saving play.Topic = "saving"

// tell keeps paths and the system's words behind Details.
func (f *FileNotices) tell(n store.Notice) {
	var topic play.Topic
	if n.Kind == store.SavingAgain || n.Kind == store.CannotSave {
		topic = saving
		f.notices.Withdraw(saving)
	}
	unfolded := false
	f.notices.Add(topic, func() play.Note {
		say := f.say()
		note := play.Note{Words: say.Fill(noticeWords[n.Kind], text.With{"File": say.Get(subjectWords[n.Subject])})}
		if cause, known := causeWords[n.Cause]; known {
			note.Words = say.Get(cause) + " " + note.Words
		}
		switch detail := f.detailOf(n); {
		case detail == "":
		case unfolded:
			note.Words += "\n" + detail
		default:
			note.Buttons = []play.Button{{Label: "button.details", Do: func() { unfolded = true }}}
		}
		return note
	})
}

// failedRead returns the remark for a question that the history could not answer.
func (f *FileNotices) failedRead(err error) func() play.Note {
	return func() play.Note {
		words := f.say().Get("notice.no_look_up")
		if cause, known := causeWords[store.CauseOf(err)]; known {
			words += " " + f.say().Get(cause)
		}
		return play.Note{Words: words}
	}
}

func (f *FileNotices) detailOf(n store.Notice) string {
	switch {
	case n.Kind == store.SavingAgain:
		return ""
	case f.phone || strings.Contains(n.Detail, n.Path):
		return f.reachable(n.Detail)
	case n.Kind == store.FileDamaged:
		return f.say().Fill("notice.kept", text.With{"Path": n.Path})
	default:
		return strings.TrimSuffix(n.Path+": "+n.Detail, ": ")
	}
}

// reachable leaves out a phone's private folders, where the player cannot go.
func (f *FileNotices) reachable(detail string) string {
	if !f.phone {
		return detail
	}
	return strings.ReplaceAll(detail, filepath.Dir(f.config)+string(filepath.Separator), "")
}

// Trouble says why a file could not be read or written, and has the system's own words apart.
func (f *FileNotices) Trouble(err error) (words, detail string) {
	cause, known := causeWords[store.CauseOf(err)]
	switch {
	case errors.Is(err, store.ErrNewerVersion):
		cause = "trouble.newer"
	case errors.Is(err, store.ErrTooLarge):
		cause = "trouble.too_large"
	case !known:
		cause = "trouble.unknown"
	}
	return f.say().Get(cause), f.reachable(err.Error())
}
