package window

import (
	"harpan/settings"
	"harpan/ui/internal/text"
)

var noticeWords = map[settings.NoticeKind]text.ID{
	settings.FileDamaged:          "notice.damaged",
	settings.FileFromNewerVersion: "notice.newer",
	settings.WrongSetting:         "notice.wrong_setting",
	settings.CannotSave:           "notice.cannot_save",
	settings.SavingAgain:          "notice.saving_again",
	settings.FileUnreadable:       "notice.unreadable",
}

// tellOfFiles says what has happened to the files, after any earlier notice has been dismissed.
func (w *Window) tellOfFiles(n settings.Notice) {
	w.notes.waiting = append(w.notes.waiting, w.say.Fill(noticeWords[n.Kind], text.With{"Path": n.Path, "Detail": n.Detail}))
	if notice := w.notes.notice; !notice.Box.Visible() || notice.fade.Busy() || n.Kind == settings.SavingAgain {
		w.nextNotice()
	}
	w.refresh()
}

func (w *Window) nextNotice() {
	n := &w.notes
	if len(n.waiting) == 0 {
		n.notice.hide()
		return
	}
	n.notice.show(n.waiting[0], w.offer("button.ok", w.nextNotice))
	n.waiting = n.waiting[1:]
}
