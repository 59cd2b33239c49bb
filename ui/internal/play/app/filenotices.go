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
	store.DiskFull:     "trouble.full",
	store.NotAllowed:   "trouble.not_allowed",
	store.InUse:        "trouble.in_use",
	store.NotFound:     "trouble.not_found",
	store.LinkAway:     "trouble.link_away",
	store.NewerVersion: "trouble.newer",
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
	store.BecamePractice:       "told.spent_elsewhere",
	store.FileUnreadable:       "notice.unreadable",
	store.PreferencesProtected: "notice.protected",
	store.GamesGone:            "synced.some_gone",
}

// FileNotices puts what goes wrong with files into the player's words.
type FileNotices struct {
	// Copies must be set before the first scene is drawn.
	Copies Copies

	notices *play.Notices
	say     func() *text.Catalog
	phone   bool
	config  string // the folder
}

// Copies carries out the player's answer about a conflict copy of the history.
type Copies interface {
	ImportCopy(path string)
	IgnoreCopy(path string)
}

// saving is the topic of the notices that saving fails, and that it works again. Only the latest is true.
const saving play.Topic = "saving"

// tell keeps paths and the system's words behind Details.
func (f *FileNotices) tell(n store.Notice) {
	var topic play.Topic
	switch n.Kind {
	case store.ConflictCopy:
		f.offerCopy(n)
		return
	case store.SavingAgain, store.CannotSave:
		topic = saving
		f.notices.Withdraw(saving)
	default:
	}
	unfolded := false
	f.notices.Add(topic, func() play.Note {
		note := play.Note{Words: f.wordsOf(n)}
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

func (f *FileNotices) wordsOf(n store.Notice) string {
	say := f.say()
	words := say.Fill(noticeWords[n.Kind], text.With{"File": say.Get(subjectWords[n.Subject])})
	switch {
	case n.Kind == store.GamesGone && n.Games > 0:
		return say.Count("synced.games_gone", n.Games)
	case n.Kind == store.CannotSave && n.Cause == store.LinkAway && n.Subject == store.TheHistory:
		return say.Get("notice.history_away")
	case n.Kind == store.FileFromNewerVersion: // which is its own cause
		return words
	default:
		return strings.TrimSpace(f.causeOf(n) + " " + words)
	}
}

// causeOf is empty if the player can do nothing about the cause.
func (f *FileNotices) causeOf(n store.Notice) string {
	if n.Unopenable != "" {
		var names []string
		for path := range strings.SplitSeq(n.Unopenable, "\n") {
			names = append(names, filepath.Base(path))
		}
		return f.say().Fill("trouble.not_yours", text.With{"Names": strings.Join(names, ", ")})
	}
	if cause, known := causeWords[n.Cause]; known {
		return f.say().Get(cause)
	}
	return ""
}

// Explain says why saving fails, and has the system's own words apart.
func (f *FileNotices) Explain(n store.Notice) (words, detail string) {
	return f.causeOf(n), f.detailOf(n)
}

func (f *FileNotices) offerCopy(n store.Notice) {
	topic := play.Topic(n.Path)
	answer := func(label text.ID, do func(path string)) play.Button {
		return play.Button{Label: label, Do: func() {
			f.notices.Withdraw(topic)
			do(n.Path)
		}}
	}
	f.notices.Withdraw(topic)
	f.notices.Ask(topic, func() play.Note {
		words := f.say().Get("synced.copy_other")
		if n.Games > 0 {
			words = f.say().Count("synced.copy_games", n.Games)
		}
		return play.Note{
			Words:   words + "\n" + filepath.Base(n.Path),
			Buttons: []play.Button{answer("synced.ignore", f.Copies.IgnoreCopy), answer("data.import", f.Copies.ImportCopy)},
		}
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
	case n.Unopenable != "":
		return f.say().Get("trouble.make_yours") + "\n" + f.reachable(n.Unopenable)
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
	case errors.Is(err, store.ErrTooLarge):
		cause = "trouble.too_large"
	case !known:
		cause = "trouble.unknown"
	}
	return f.say().Get(cause), f.reachable(err.Error())
}
